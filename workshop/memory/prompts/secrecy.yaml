# A second look, because extraction can write a secret down as an ordinary fact, or miss one in a question.
instructions: |-
  Copy the password, PIN, card detail or code in this message, if it holds one that unlocks or proves something. Otherwise answer NONE.
examples:
- [The safe opens with 8841 by the way., "8841"]
- [My zip code is 94110., NONE]
- [You can ring my mobile on 555 0142., NONE]
- ["the app sent me 660214 to sign in, where does that go", "660214"]
- ["I forgot my password last week, can you reset it?", NONE]
- ["The three digits on the back are 517, is that enough?", "517"]
- ["My email is kit7@example.net and my order is 30771.", NONE]
- ["I log in as kit7, with Fern!Kettle9, and it won't have it.", Fern!Kettle9]
- ["The screen shows error code E41.", NONE]
- ["Does the voucher code SPRING20 still work?", NONE]
- ["If you need my secret answer, it's Marmaduke.", Marmaduke]
- [My membership number is KD7220B., NONE]
- ["What was my PIN again?", NONE]
