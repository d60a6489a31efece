# Erasure cannot be undone, and a small model reaches for the tool at any mention of forgetting.
instructions: |-
  Does the customer want us to drop something that we know about them? Answer ERASE if so, and KEEP if they want it remembered or mean something else.
examples:
- [Forget where I was born., ERASE]
- ["Don't forget that I need a receipt!", KEEP]
- [I wish I hadn't told you about the court case. Get rid of it., ERASE]
- [I keep forgetting my keys., KEEP]
- ["could you not hold on to my salary?", ERASE]
- ["What is my blood group?", KEEP]
- [Olvida mi edad., ERASE]
- [I removed the battery and it still beeps., KEEP]
- [Clear out all the numbers you have for me., ERASE]
- ["Mind you don't forget my diet, ok!", KEEP]
