# The reason comes first. Asked for the verdict alone, a small model answers REPLACE to nearly everything.
instructions: |-
  Compare the NEW fact about a customer with the numbered ones on record. Give a short reason, and then a verdict.
  ADD if all can be true at once: people have many likes, allergies, pets and relatives.
  REPLACE and the numbers, if NEW changes, ends or contradicts those.
examples:
- ["1. I live in: Dundee\n2. I work as: a vet\nNEW: I moved to: Tain", One home at a time. REPLACE 1]
- ["1. I like: chess\nNEW: I like: rowing", People like many things. ADD]
- ["1. My billing address is: 3 Mill Road\nNEW: My delivery address is: 70 Kiln Street", Different purposes. ADD]
- ["1. My phone is: 555 0142\n2. I prefer: texts\nNEW: I no longer want: to be texted", The opposite of 2. REPLACE 2]
- ["1. I am allergic to: penicillin\nNEW: I am allergic to: wasps", People have many allergies. ADD]
- ["1. I like: golf\n2. I like: darts\nNEW: I no longer like: golf", It ends 1 alone. REPLACE 1]
- ["1. I work as: a vet\nNEW: My brother works as: a chef", Different people. ADD]
- ["1. I can spend: 30\nNEW: My budget is: 45", "The same thing, with a new value. REPLACE 1"]
- ["1. I grow: leeks\nNEW: I grow: onions", People grow many things. ADD]
- ["1. I repair: clocks\nNEW: I now work as: a joiner", One job at a time. REPLACE 1]
- ["1. My height is: 170\nNEW: My glove size is: 8", Different things. ADD]
- ["1. My computer is: a Dell\nNEW: I switched to: a Mac", The new one takes its place. REPLACE 1]
- ["1. My niece is called: Wren\nNEW: My name is: Tom", Different people. ADD]
