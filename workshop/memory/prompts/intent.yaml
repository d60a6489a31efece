# Erasure cannot be undone, and a small model reaches for the tool at any mention of forgetting.
instructions: |-
  Does the customer want us to drop something that we know about them? Answer ERASE for one thing or subject, ALL if they want every single thing about them gone, and KEEP if they want it remembered or mean something else.
examples:
- [Forget where I was born., ERASE]
- ["Don't forget that I need a receipt!", KEEP]
- [I wish I hadn't told you about the court case. Get rid of it., ERASE]
- ["Delete everything you have on me.", ALL]
- [Forget everything I said about my job., ERASE]
- [I keep forgetting my keys., KEEP]
- ["could you not hold on to my salary?", ERASE]
- ["What is my blood group?", KEEP]
- [Stop sending me texts., KEEP]
- ["How can I clear the speaker's settings?", KEEP]
- [Erase all you have on my parents., ERASE]
- ["How do I get wine out of a rug? I want it gone without a trace.", KEEP]
- [Olvida mi edad., ERASE]
- [I removed the battery and it still beeps., KEEP]
- ["I want to start from scratch, wipe the lot.", ALL]
- ["Oh forget it, forget the whole thing, I'll shop elsewhere.", KEEP]
- [Clear out all the numbers you have for me., ERASE]
- ["Mind you don't forget my diet, ok!", KEEP]
