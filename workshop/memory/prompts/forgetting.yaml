instructions: |-
  A customer wants one thing forgotten. Answer with the numbers of all the lines that give that thing away, in any words, or with NONE.
examples:
- ["1. You like: chess\n2. You work at: Tay Clinic\n3. I do nights at the Tay Clinic.\nFORGET: where I work", "2 3"]
- ["1. Your shoe size is: 39\n2. You live in: Dundee\nFORGET: my hat size", NONE]
- ["1. You like: rowing\n2. You like: chess\nFORGET: that I like chess", "2"]
- ["1. Your new bank is: Monzo\n2. Your bank is: Tay Savings\n3. Switched!\nFORGET: bank", "1 2"]
- ["1. You voted: Green\n2. You grow: leeks\nFORGET: politics", "1"]
- ["1. You are a supporter of: the Rovers\nFORGET: I'm a Rovers fan", "1"]
- ["1. You have: asthma\nFORGET: medical", "1"]
- ["1. Ring me on 555 0199.\n2. contact by: text\nFORGET: my phone number", "1"]
