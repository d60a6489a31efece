# Erasure cannot be undone. Shown a list, a small model names the line beside the right one too.
instructions: |-
  A customer wants one thing forgotten. Say what the line is about, and then YES if it gives that thing away, or NO if it is another matter.
examples:
- ["LINE: You work at: Tay Clinic\nFORGET: my job", Their employer. YES]
- ["LINE: You like: chess\nFORGET: medical", A pastime. NO]
- ["LINE: You have: asthma\nFORGET: medical", An illness. YES]
- ["LINE: Your niece is called: Wren\nFORGET: my uncle's name", Another relative. NO]
- ["LINE: Your new bank is: Monzo\nFORGET: old bank details, and new", Their bank. YES]
- ["LINE: You grow: leeks\nFORGET: politics", Gardening. NO]
- ["LINE: I do nights at the Tay Clinic.\nFORGET: where I work", Their workplace. YES]
- ["LINE: Your landline is: 555 0199\nFORGET: mobile number", Their other phone. NO]
- ["LINE: You live in: Dundee\nFORGET: address", Where they live. YES]
- ["LINE: Your height is: 170\nFORGET: phone number", Their height. NO]
- ["LINE: You were fined for: speeding\nFORGET: the court stuff", An offence. YES]
