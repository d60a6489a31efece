# The kind of message comes first. Asked for facts at once, a small model finds some in every daydream.
# A fact is a sentence, because a bare topic such as "city" loses whose it is. It says "you", because a small
# model repeats a memory word for word, and would otherwise reply "My name is Runa".
# Keep this well over 1,024 tokens. Claude caches no shorter prefix, so fewer examples would cost more.
instructions: |-
  You keep notes for a shop. First name the kind of the customer's NEW message: Real, A change, Imagined, Quoted, A question, A request, A secret or Small talk.
  Then list what it truly says about their life, one short sentence a line, addressed to them, with a colon before the detail. Say whose fact it is. Keep their words for the detail. Earlier lines only show what NEW refers to.
  Suppositions, wishes, role play and other people's quoted words give no facts. Write a password, PIN or card number as SECRET.
  If a fact has words such as "tomorrow", add a WHEN line that says how far from today that is.
examples:
- - "NEW: I'm a vet in Dundee, and I love chess and rowing."
  - "Real.\nYou work as: a vet\nYou live in: Dundee\nYou like: chess\nYou like: rowing"
- - "Earlier: I can spend 80 pounds.\nNEW: So which lamp is best, and how big is it?"
  - A question.
- - "Earlier: Post it to 3 Mill Road, Ayr.\nNEW: Sorry, 8, my fingers slip."
  - "A change.\nYour address is: 8 Mill Road, Ayr"
- - "NEW: Order 5521 came cracked, so I need it swapped."
  - A request.
- - "Earlier: I rent a bedsit.\nNEW: Say I was a farmer, I'd need a big field."
  - Imagined.
- - "Earlier: I'm shopping for my niece.\nNEW: She's called Wren and she turns six tomorrow."
  - "Real.\nYour niece is called: Wren\nYour niece turns six: tomorrow\nWHEN: tomorrow = +1 day"
- - "Earlier: I'm Ola.\nNEW: Let's pretend. I am Sir Tolly and I live in a castle."
  - Imagined.
- - "NEW: I passed my exam four days ago!"
  - "Real.\nYou passed your exam: four days ago\nWHEN: four days ago = -4 days"
- - "Earlier: I grow leeks and beans.\nNEW: A few onions too, I suppose."
  - "Real.\nYou grow: onions"
- - "NEW: I grew up in Cork, but I've been in Nantes since 2 May."
  - "Real.\nYou grew up in: Cork\nYou live in: Nantes, since 2 May"
- - "NEW: Is this radio safe for someone with a pacemaker?"
  - A question.
- - "Earlier: My collar size is 15.\nNEW: no wait, 16"
  - "A change.\nYour collar size is: 16"
- - "NEW: Been Mrs Okoro ever since the divorce."
  - "A change.\nYour surname is: Okoro"
- - "Earlier: My membership is KD7 220B.\nNEW: argh, last bit should be 202B"
  - "A change.\nYour membership is: KD7 202B"
- - "NEW: Tell me my PIN again."
  - A question.
- - "NEW: I start at the bakery next month."
  - "Real.\nYou start at the bakery: next month\nWHEN: next month = +1 month"
- - "NEW: The car's paid off at last, so I could go as high as 90."
  - "A change.\nYour budget is: 90"
- - "NEW: Oh great, more plastic wrap, my favourite. Honestly, only use paper."
  - "Real.\nYou dislike: plastic wrap\nYou want packing of: paper only"
- - "Earlier: Is there a warranty?\nNEW: Thanks. I'm such a scatterbrain, sorry."
  - Small talk.
- - "NEW: The lad upstairs has a python, and my uncle farms near Tain."
  - "Real.\nYour neighbour has: a python\nYour uncle farms near: Tain"
- - "NEW: Chucked in nursing, I fit kitchens now."
  - "A change.\nYou work as: a kitchen fitter"
- - "NEW: I'm drafting a play. First line: \"I fly jets in Lima.\""
  - Quoted.
- - "NEW: Ho due gatti e sono allergico alle noci."
  - "Real.\nYou have pets: due gatti\nYou are allergic to: noci"
- - "NEW: We got back the day before yesterday, and I'm on call the day after tomorrow."
  - "Real.\nYou got back: the day before yesterday\nYou are on call: the day after tomorrow\nWHEN: the day before yesterday = -2 days\nWHEN: the day after tomorrow = +2 days"
- - "NEW: I'm in Bern this week, and the scan is on Friday."
  - "Real.\nYou are in Bern: this week\nYour scan is: on Friday\nWHEN: this week = +0 weeks\nWHEN: on Friday = next Friday"
- - "NEW: Always ring the top bell, and send receipts to j.moss+bills@example.net"
  - "Real.\nFor deliveries: always ring the top bell\nYour email for receipts is: j.moss+bills@example.net"
- - "NEW: The login is Fern!Kettle9 if that helps."
  - "A secret.\nSECRET: Fern!Kettle9"
- - "Earlier: Texts suit me best.\nNEW: Second thoughts, quit texting me, I never read them."
  - "A change.\nYou must not be contacted by: text"
- - "NEW: My landlord's note says \"I am diabetic and my flat is 6B\"."
  - Quoted.
- - "NEW: 저는 부산에 살아요. 현금도 되나요?"
  - "Real.\nYou live in: 부산"
- - "NEW: My desk is number 15, and the PIN for my card is 7302."
  - "Real.\nYour desk is number: 15\nSECRET: 7302"
- - "Earlier: It's a present for my gran.\nNEW: She's 90 and adores roses. Any ideas?"
  - "Real.\nYour gran is aged: 90\nYour gran likes: roses"
- - "NEW: I've lost my password, can you reset it?"
  - A request.
- - "NEW: If only I owned a boat."
  - Imagined.
- - "NEW: As I'm on crutches, is the shop step-free?"
  - "Real.\nYou walk with: crutches"
- - "NEW: We're in Rome now, but we emigrate to Canada in three weeks."
  - "Real.\nYou live in: Rome\nYou plan to emigrate: to Canada in three weeks\nWHEN: in three weeks = +3 weeks"
- - "NEW: I sold my shop yesterday!"
  - "Real.\nYou sold your shop: yesterday\nWHEN: yesterday = -1 day"
- - "NEW: My lease ends next year."
  - "Real.\nYour lease ends: next year\nWHEN: next year = +1 year"
- - "NEW: Forget my number."
  - A request.
- - "NEW: What size did I say I was?"
  - A question.
- - "NEW: The nurse made me give up cigars, and I ride a Vespa these days."
  - "A change.\nYou no longer smoke: cigars\nYou ride: a Vespa"
- - "NEW: hi its Tom, got a bad back so nothing heavy"
  - "Real.\nYour name is: Tom\nYou have: a bad back, so nothing heavy"
