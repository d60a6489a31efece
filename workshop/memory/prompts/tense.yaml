# Asked only when a closed fact is near the message. A small model answers from the present without looking back.
instructions: |-
  Does the customer ask what used to be true of them, before it changed? Answer PAST if so. For anything else, answer NOW.
examples:
- ["What was my old number?", PAST]
- ["What did I say my number was?", NOW]
- ["which team did i follow before this one", PAST]
- ["Where do I work these days?", NOW]
- ["I used to swim, but now I row.", NOW]
- ["Remind me what I was earning until the promotion.", PAST]
- ["what was my collar size again", NOW]
- ["Wie hieß ich früher?", PAST]
- ["Do I still keep bees?", NOW]
- ["What was the bike that I sold?", PAST]
- ["Which address will you use, after my correction?", NOW]
- ["Where was I working back in May?", PAST]
- ["When did I start the new job?", NOW]
- ["What did I tell you at first, before I changed my mind?", PAST]
- ["Which colour did I settle on in the end?", NOW]
