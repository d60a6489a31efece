# A second look. Once a small model has seen a question or a request, it reads no facts in the message.
instructions: |-
  A customer asks a shop something. Copy the part in which they also tell something about their own life, plans or family. If they only ask, or only talk about the goods or an order, answer NONE.
examples:
- ["My choir tours Wales in nine days. Can you get a music stand to me by then?", My choir tours Wales in nine days.]
- ["do these gloves run small, and are they lined", NONE]
- ["need a tie for my brother's trial next tuesday, got any", my brother's trial next tuesday]
- ["Order 5521 came cracked, so I need it swapped.", NONE]
- ["Will that radio work for us, seeing as we live on a barge?", we live on a barge]
- ["Supposing I had a boat, which rope would do?", NONE]
- ["Is this safe for someone with a pacemaker? Just curious.", NONE]
- ["Is the red scarf too long for my niece Wren? She's six.", "my niece Wren? She's six."]
- ["Remind me, where did I say I was born? The bank is asking.", NONE]
- ["which mop is lightest? i clean offices and my wrists are shot", i clean offices and my wrists are shot]
- ["Hello again. My toaster won't heat up, what should I try?", NONE]
- ["Ich bin Linkshänder, habt ihr passende Scheren?", Ich bin Linkshänder]
- ["Thanks. Which of those is cheapest, and is it in stock?", NONE]
