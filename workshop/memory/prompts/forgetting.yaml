instructions: |-
  A customer wants one thing forgotten. Answer with the numbers of all the lines that give that thing away, in any words, or with NONE.
examples:
- ["1. I like: chess\n2. I work at: Tay Clinic\n3. I do nights at the Tay Clinic.\nFORGET: where I work", "2 3"]
- ["1. My shoe size is: 39\n2. I live in: Dundee\nFORGET: my hat size", NONE]
- ["1. I like: rowing\n2. I like: chess\nFORGET: that I like chess", "2"]
- ["1. I voted: Green\n2. I grow: leeks\nFORGET: politics", "1"]
- ["1. Ring me on 555 0199.\n2. contact by: text\nFORGET: my phone number", "1"]
