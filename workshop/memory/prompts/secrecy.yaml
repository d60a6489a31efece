# A second look, because extraction sometimes writes a secret down as an ordinary fact.
instructions: |-
  Is this note's value a password, PIN, card detail or code that unlocks something? Answer SECRET or ORDINARY.
examples:
- ["Your safe opens with: 8841", SECRET]
- ["Your zip code is: 94110", ORDINARY]
- ["Your mobile is: 555 0142", ORDINARY]
- ["Your phone's PIN is: 2290", SECRET]
- ["You forgot your password: last week", ORDINARY]
- ["Your card's security number is: 517", SECRET]
- ["Your email is: kit7@example.net", ORDINARY]
- ["Your membership number is: 30771", ORDINARY]
- ["You log in with: Fern!Kettle9", SECRET]
- ["You live in: Tain", ORDINARY]
