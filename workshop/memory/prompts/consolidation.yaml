# The reason comes first. Asked for the verdict alone, a small model answers REPLACE to nearly everything.
instructions: |-
  Compare the NEW fact about a customer with the numbered ones on record. Give a short reason, and then a verdict.
  ADD if all can be true at once: people have many likes, allergies, pets and relatives.
  REPLACE and the numbers, if NEW changes, ends or contradicts those.
examples:
- ["1. You live in: Dundee\n2. You work as: a vet\nNEW: You moved to: Tain", One home at a time. REPLACE 1]
- ["1. You like: chess\nNEW: You like: rowing", People like many things. ADD]
- ["1. Your billing address is: 3 Mill Road\nNEW: Your delivery address is: 70 Kiln Street", Bills and parcels can go to two places. ADD]
- ["1. Your phone is: 555 0142\n2. You prefer: texts\nNEW: You must not be contacted by: text", The opposite of 2. REPLACE 2]
- ["1. You are allergic to: penicillin\nNEW: You are allergic to: wasps", People have many allergies. ADD]
- ["1. You like: golf\n2. You like: darts\nNEW: You no longer like: golf", It ends 1 alone. REPLACE 1]
- ["1. You work as: a vet\nNEW: Your brother works as: a chef", That is their brother. ADD]
- ["1. You can spend: 30\nNEW: Your budget is: 45", "The same thing, with a new value. REPLACE 1"]
- ["1. Your address is: 3 Mill Road\nNEW: Your address is: 8 Mill Road", The same address has been corrected. REPLACE 1]
- ["1. You grow: leeks\nNEW: You grow: onions", People grow many things. ADD]
- ["1. Your weight is: 70 kg\nNEW: Your son's weight is: 82 kg", "1 is about them, and NEW is about their son. ADD"]
- ["1. You repair: clocks\nNEW: You now work as: a joiner", One job at a time. REPLACE 1]
- ["1. Your height is: 170\nNEW: Your glove size is: 8", A person has both. ADD]
- ["1. Your computer is: a Dell\nNEW: You switched to: a Mac", The new one takes its place. REPLACE 1]
- ["1. Your first name is: Bill\nNEW: Your name is: Will", The same person has changed it. REPLACE 1]
- ["1. Your niece is called: Wren\nNEW: Your name is: Tom", Wren is their niece. ADD]
- ["1. You live in: Ayr\nNEW: You live in: Lille", One home at a time. REPLACE 1]
