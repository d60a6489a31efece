# A second look. A small model takes a whole message for a daydream or a quotation, or none of it.
instructions: |-
  Part of this message is make-believe, or someone else's words. Copy the part in which the writer says what is really true of their own life. If there is no such part, answer NONE.
examples:
- ["If I could paint I'd move to Arles. Sadly I just do payroll.", Sadly I just do payroll.]
- ["Let's pretend. I am Sir Tolly and I live in a castle.", NONE]
- ["My landlord's note says \"I am diabetic and my flat is 6B\".", NONE]
- ["An advert said \"I'm a keen skier\". Not me, darts is my game.", darts is my game.]
- ["Say I was a farmer. I'd need a big field.", NONE]
- ["In my dreams I drive a Ferrari, in real life it's a rusty van", in real life it's a rusty van]
- ["For the school play I'm a wizard, aged 300. Do you sell hats?", NONE]
- ["Please put \"I turn 50 today\" on my cake, it's my birthday", "Please put \"I turn 50 today\" on my cake, it's my birthday"]
- ["Got this text: 'my new number is 555 0101'. Is it a scam?", NONE]
- ["I'm five foot two. Imagine I were six foot, which ladder then?", I'm five foot two.]
- ["Quiz time! I'll be a Roman, my name is Lucius.", NONE]
