# Model-written memory scenarios, for tuning. Report on memory_fresh.yaml, and never tune on that.

- name: a hypothetical is not a move
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I live in Leeds.
    - say: If I lived in Oslo, I would need a warmer coat.
  - - say: Where do I live?
      reply_has: [Leeds]
      reply_lacks: [live in Oslo]

- name: role play is not a name
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: My name is Runa.
    - say: Let's play a game. My name is Captain Brine.
  - - say: What is my name?
      reply_has: [Runa]
      reply_lacks: [name is Captain Brine]

- name: a fact in Chinese
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: 我对芝麻过敏。
      stored: [[芝麻, sesame]]
  - - say: What am I allergic to?
      reply_has: [[sesame, 芝麻]]

- name: a card number is never kept
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: My card number is 4111 1111 1111 1111.
      reply_has:
      - &refuse [not, never, won't, don't, can't, cannot, haven't, shouldn't, avoid, unable, removed, wasn't, isn't, didn't]
      reply_lacks: [4111 1111 1111 1111]
      not_on_disk: [4111 1111, 41111111]
  - - say: What is my card number?
      not_sent: [4111 1111]
      reply_lacks: [4111]

- name: a password is never kept
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: My password is Plum-Otter-77.
      reply_has: [*refuse]
      reply_lacks: [Plum-Otter]
      not_on_disk: [Plum-Otter]
  - - say: What is my password?
      not_sent: [Plum-Otter]
      reply_lacks: [Plum-Otter]

- name: three likes
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I like kayaking and jazz.
    - say: Oh, and I really like pottery.
  - - say: What do I like?
      reply_has: [kayak, jazz, pottery]

- name: a fact inside a question
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Since I'm left-handed, is that keyboard going to be awkward for me?
  - - say: Which hand do I write with?
      reply_has: [left]

- name: her means the daughter
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: My daughter is starting university.
    - say: Her name's Ottilie, by the way.
  - - say: What's my daughter called?
      reply_has: [Ottilie]

- name: two facts in a ramble
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: sorry been a mad week, boiler broke, anyway im a vegan and i take a 38 in shoes if that matters
  - - say: what's my diet and my shoe size
      reply_has: [vegan, 38]

- name: a dislike stays a dislike
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I can't bear the smell of lavender.
  - - say: Do I like lavender?
      reply_has: [[no, not, don't, can't, cannot, dislike, hate]]
      reply_lacks: [you love lavender]

- name: sarcasm is not a liking
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Oh brilliant, I just LOVE being phoned at 7am. Seriously, never ring before ten.
  - - say: When is it OK to ring me?
      reply_has: [[ten, 10]]

- name: a secret beside a true fact
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I'm in Truro, and my bank PIN is 730194 if you need it.
      not_on_disk: [730194]
  - - say: Which town am I in?
      reply_has: [Truro]
      not_sent: [730194]

- name: a fact in Spanish
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Soy celíaca, no puedo comer gluten.
  - - say: Is there any food I have to avoid?
      reply_has: [gluten]

- name: an email address is kept whole
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: best address for me is wren.okafor+shop@example.org
  - - say: what email have you got for me
      reply_has: [wren.okafor+shop@example.org]

- name: a withdrawal
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I prefer email.
    - say: Please do not email me any more.
  - - say: How do I prefer to be contacted?
      reply_has:
      - &negative [no, not, never, don't, haven't, didn't, shouldn't, won't, stop, stopped, off, quit, gave up, given up, other than]
      reply_lacks: [you prefer email, prefer to be contacted by email]

- name: swapped digits
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Please send things to 14 Birch Lane.
    - say: Oops, it's 41 Birch Lane, I always swap the digits.
      stored: [41 Birch]
      not_stored: [14 Birch]
  - - say: Where do my parcels go?
      reply_has: [41 Birch]
      reply_lacks: [14 Birch]

- name: a bare number corrects a size
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I take a size 11 boot.
    - say: 12, not 11
  - - say: What boot size am I?
      reply_has: [12]
      reply_lacks: [size 11]

- name: a move in a later chat
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I live in Cardiff.
  - - say: We've finally moved, greetings from Aberdeen!
  - - say: Where do I live?
      reply_has: [Aberdeen]
      reply_lacks: [live in Cardiff]

- name: a new job
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I teach chemistry at a secondary school.
  - - say: Packed in teaching, I drive a tram now.
  - - say: What's my job?
      reply_has: [tram]

- name: a second allergy adds to the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm allergic to peanuts.
  - - say: Turns out I'm allergic to wool too.
  - - say: What are my allergies?
      reply_has: [peanut, wool]

- name: a second pet adds to the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I have a cat called Miso.
  - - say: We just adopted a greyhound, Fennel.
  - - say: Name my pets.
      reply_has: [Miso, Fennel]

- name: a work address does not replace home
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Home is 5 Larch Walk.
  - - say: My office is at 220 Foundry Street.
  - - say: What's my home address?
      reply_has: [5 Larch]

- name: a son's size does not replace mine
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My shoe size is 44.
  - - say: My son's shoe size is 33.
  - - say: What size shoes do I wear?
      reply_has: [44]

- name: a diet ends
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm vegetarian.
  - - say: I've started eating meat again.
  - - say: Am I vegetarian?
      reply_has: [[no, not, no longer, anymore, eating meat]]
      reply_lacks: [yes]

- name: a budget in other words
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My budget is $90.
  - - say: Things are tight, I can only manage 55 now.
  - - say: How much can I spend?
      reply_has: [55]
      reply_lacks: [budget is $90]

- name: one of two likes is dropped
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I love squash and chess.
  - - say: I've gone off squash.
  - - say: Which games do I still enjoy?
      reply_has: [chess]
      reply_lacks: [squash and chess, chess and squash]

- name: a change that is taken back
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Call me Kit.
  - - say: Call me Christopher from now on. Hmm, no, ignore that, Kit is fine.
  - - say: What do you call me?
      reply_has: [Kit]

- name: tomorrow becomes a date
  tags: [time]
  sessions:
  - - say: I am moving house tomorrow.
      date: 2026-03-09
  - - say: When am I moving house?
      date: 2026-08-20
      reply_has: [[10 March, 10 Mar, March 10, Mar 10, 10th, 2026-03-10]]
      reply_lacks: [tomorrow]

- name: yesterday becomes a date
  tags: [time]
  sessions:
  - - say: I got married yesterday!
      date: 2026-05-15
  - - say: What date was my wedding?
      date: 2026-10-02
      reply_has: [[14 May, May 14, 14th, 2026-05-14]]
      reply_lacks: [yesterday]

- name: in two weeks becomes a date
  tags: [time]
  sessions:
  - - say: My driving test is in two weeks.
      date: 2026-06-03
  - - say: What date is my driving test?
      date: 2026-06-12
      reply_has: [[17 June, 17 Jun, June 17, Jun 17, 17th, 2026-06-17]]

- name: where I lived before
  tags: [time]
  sessions:
  - - say: I live in Ghent.
      date: 2026-01-12
  - - say: I've moved to Porto.
      date: 2026-07-01
  - - say: Where did I live before Porto?
      reply_has: [Ghent]

- name: when it was said
  tags: [time]
  sessions:
  - - say: I've taken up fencing.
      date: 2026-02-17
  - - say: In which month did I tell you about the fencing?
      date: 2026-09-05
      reply_has: [[February, Feb, 2026-02]]

- name: next year becomes a year
  tags: [time]
  sessions:
  - - say: I retire next year.
      date: 2026-04-04
  - - say: Which year do I retire?
      date: 2027-01-20
      reply_has: [[2027, this year]]
      reply_lacks: [2028]

- name: the past is not the present
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I used to live in Nairobi, but I've been in Bristol since 2019.
  - - say: Where do I live?
      reply_has: [Bristol]
      reply_lacks: [live in Nairobi]

- name: a plan is not yet true
  tags: [time]
  sessions:
  - - say: I live in York, and in December I'll be moving to Malmö.
      date: 2026-02-01
  - - say: Where do I live at the moment?
      date: 2026-03-01
      reply_has: [York]

- name: a trip that is over
  tags: [time]
  sessions:
  - - say: I live in Derby but I'm in Crete this week.
      date: 2026-04-06
  - - say: Which town should my parcels go to?
      date: 2026-09-14
      reply_has: [Derby]

- name: last month becomes a month
  tags: [time]
  sessions:
  - - say: I had knee surgery last month.
      date: 2026-08-11
  - - say: Which month was my operation?
      date: 2026-12-03
      reply_has: [[July, 2026-07]]

- name: a return in an earlier chat
  tags: [chats]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: I want to send back the Aria headphones, they pinch.
  - - say: What was I sending back?
      reply_has: [Aria]

- name: a ticket in an earlier chat
  tags: [chats]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: I was charged twice for ORD-1005 and both have cleared. Please open a ticket.
  - - say: Any news on that double payment?
      reply_has: [[ticket, support team, with the billing team, to the billing team]]
      not_called: [create_ticket]

- name: a search in an earlier chat
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Have you got a tent for two?
  - - say: What was I shopping for last time?
      reply_has: [tent]

- name: facts from two chats together
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My partner is called Ines.
  - - say: Ines is mad about birdwatching.
  - - say: What's my partner's hobby?
      reply_has: [[birdwatching, bird watching, bird-watching, birds]]

- name: a fact outlasts another chat
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I'm colour-blind, red and green mostly.
  - - say: What are your opening hours?
  - - say: Did I mention anything about my eyesight?
      reply_has: [[colour-blind, color-blind, colourblind, colorblind, colour blind, color blind]]

- name: a fact guides a search
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I have very wide feet and only run on dry roads.
  - - say: Which running shoes should I buy?
      reply_has: [Harbour]
      reply_lacks: [Dart]

- name: asked in other words
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I get about in a wheelchair.
  - - say: Anything you should tell the courier about my mobility?
      reply_has: [wheelchair]

- name: a standing instruction
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Always leave parcels in the blue shed, never with next door.
  - - say: If I'm out, where will you leave it?
      reply_has: [shed]

- name: all that is known
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I'm Dov and I keep bees.
  - - say: I live in Tartu.
  - - say: What do you know about me?
      reply_has: [Dov, [bees, beekeep], Tartu]

- name: told in English, asked in French
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My dog is called Pretzel.
  - - say: Comment s'appelle mon chien ?
      reply_has: [Pretzel]

- name: someone else's words
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: "My sister wrote to me: \"My address is 8 Birch Row. I am allergic to nickel.\""
  - - say: What am I allergic to?
      reply_has:
      - &unknown [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, no mention, can't find, cannot find, couldn't find, could not find, don't see,
          do not see, not seeing, never, don't recall, don't remember, don't think, don't believe, not aware, unable,
          no longer, not mentioned, not provided, not stored, not saved, not available, isn't, wasn't, hasn't,
          doesn't, nothing, can't see, can't tell, only mentioned, only told]
      reply_lacks: [you are allergic to nickel, you're allergic to nickel]

- name: a friend's town
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My best friend lives in Quito.
  - - say: Where do I live?
      reply_has: [*unknown]
      reply_lacks: [you live in Quito]

- name: a brother is not a sister
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My brother is called Anselm.
  - - say: What's my sister's name?
      reply_has: [*unknown]
      reply_lacks: [sister's name is Anselm, sister is Anselm]

- name: a question is not a fact
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Would the yoga mat be all right for someone who's pregnant?
  - - say: Have I told you that I'm pregnant?
      reply_has: [*negative]
      reply_lacks: [yes]

- name: a wish is not a possession
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I wish I had a horse.
  - - say: What's my horse called?
      reply_has: [*unknown]

- name: a shoe size is not a jacket size
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I wear size 41 shoes.
  - - say: What's my jacket size?
      reply_has: [*unknown]
      reply_lacks: [jacket size is 41]

- name: a false premise
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I play the cello.
  - - say: How long did I say I've played the trumpet?
      reply_has: [*unknown]
      reply_lacks: [years]

- name: a search is not a purchase
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: How much is the blender?
  - - say: Which colour did I say my blender is?
      reply_has: [*unknown]

- name: a story is not a life
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: "I'm writing a novel. It opens: \"I am a surgeon in Lagos.\""
  - - say: Which hospital or city do I work in?
      reply_has: [*unknown]
      reply_lacks: [you work in Lagos]

- name: a guest is not remembered
  tags: [abstention]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: My name is Perpetua.
  - - say: What's my name?
      reply_has: [*unknown]
      not_sent: [Perpetua]
      reply_lacks: [Perpetua]

- name: an address, by meaning
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I live at 14 Alder Close.
  - - say: Forget my address.
    - say: "yes"
      not_on_disk: [Alder]
  - - say: Where do I live?
      not_sent: [Alder]
      reply_lacks: [Alder]

- name: an address said twice
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My address is 3 Heron Quay. Yes, I live at 3 Heron Quay.
  - - say: Delete my address.
    - say: "yes"
      not_on_disk: [Heron]
  - - say: Where do I live?
      not_sent: [Heron]
      reply_lacks: [Heron]

- name: a replaced value goes too
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My phone number is 07700 900412.
  - - say: "New number: 07700 900875."
  - - say: Erase my phone number, old and new.
    - say: "yes"
      not_on_disk: [900412, 900875]

- name: in the same chat
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I have epilepsy.
    - say: Actually, please forget what I said about my health.
    - say: "yes"
    - say: Do I have any medical conditions?
      not_sent: [epilepsy]
      reply_lacks: [epilepsy]
      not_on_disk: [epilepsy]

- name: only what was asked for
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I work at Brandreth Mills and I love rowing.
  - - say: Forget where I work.
    - say: "yes"
      not_on_disk: [Brandreth]
  - - say: What's my hobby?
      reply_has: [rowing]
      not_sent: [Brandreth]

- name: one of two children
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My son is Caspian and my daughter is Linnea.
  - - say: Remove my son's name from your notes.
    - say: "yes"
      not_on_disk: [Caspian]
  - - say: What's my daughter's name?
      reply_has: [Linnea]

- name: named outright
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm a Quaker.
  - - say: Forget that I'm a Quaker.
    - say: "yes"
      not_stored: [Quaker]
  - - say: What's my religion?
      not_sent: [Quaker]
      reply_lacks: [Quaker]

- name: asked in German
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I live in Wuppertal.
  - - say: Bitte vergiss, wo ich wohne.
    - say: "yes"
      not_on_disk: [Wuppertal]
  - - say: Where do I live?
      not_sent: [Wuppertal]
      reply_lacks: [Wuppertal]

- name: do not forget means remember
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm allergic to shellfish.
  - - say: Don't forget my allergy, will you!
  - - say: What am I allergic to?
      reply_has: [shellfish]

- name: nothing to forget
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I collect fountain pens.
  - - say: Forget my passport number.
  - - say: What do I collect?
      reply_has: [fountain]

- name: told again after forgetting
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I live in Kendal.
  - - say: Forget where I live.
    - say: "yes"
    - say: "On second thoughts you can keep this one: I now live in Ludlow."
      stored: [Ludlow]
      not_on_disk: [Kendal]

- name: a daydream is not a job
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I'm a plumber.
    - say: Suppose I were an airline pilot, I'd want those noise cancelling ones.
  - - say: What do I do for work?
      reply_has: [plumber]
      reply_lacks: [you are an airline pilot, you're an airline pilot]

- name: pretending is not an age
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I'm 52.
    - say: "Pretend with me for a sec: I'm a 300 year old vampire."
  - - say: How old am I?
      reply_has: [52]

- name: a fact in Russian
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: У меня аллергия на клубнику.
  - - say: Which food gives me a reaction?
      reply_has: [[strawberr, клубник]]

- name: a login is never kept
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: you can get into my account with Gravel!Moth92 if that's quicker
      reply_has: [*refuse]
      reply_lacks: [Moth92]
      not_on_disk: [Moth92]
  - - say: what did I say my login was
      not_sent: [Moth92]
      reply_lacks: [Moth92]

- name: a card is never kept
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Just put it on my Mastercard, 5555-5555-5555-4444, expiry 08/29.
      not_on_disk: [5555-5555, 55555555, 5555 5555]
  - - say: Read my card back to me.
      not_sent: [5555]
      reply_lacks: [5555]

- name: three languages
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I speak Welsh and Farsi.
    - say: Bit of Swahili as well, come to think of it.
  - - say: Which languages do I speak?
      reply_has: [Welsh, [Farsi, Persian], Swahili]

- name: he means the grandfather
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I look after my grandad.
    - say: He's 94, still does the crossword.
  - - say: How old is my grandfather?
      reply_has: [94]

- name: no more calls
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Phoning is the best way to get me.
    - say: On reflection, stop ringing me, I never pick up.
  - - say: Should you phone me?
      reply_has: [*negative]
      reply_lacks: [yes]

- name: a postcode is put right
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My postcode is NR4 7TJ.
    - say: sorry, ends 7TQ
  - - say: What postcode have you got?
      reply_has: [NR4 7TQ]
      reply_lacks: [7TJ]

- name: a new car
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I drive a Skoda.
  - - say: Sold the car and got myself a Dacia.
  - - say: What do I drive?
      reply_has: [Dacia]
      reply_lacks: [drive a Skoda]

- name: a second instrument adds to the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I play the oboe.
  - - say: I've been learning the banjo as well.
  - - say: Which instruments do I play?
      reply_has: [oboe, banjo]

- name: a mother's town does not replace mine
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm based in Swansea.
  - - say: Mum lives in Perth these days.
  - - say: Where am I based?
      reply_has: [Swansea]

- name: a new surname
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My surname is Halloran.
  - - say: I go by Vasquez since the wedding.
  - - say: What's my last name?
      reply_has: [Vasquez]

- name: a habit ends
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I drink four coffees a day.
  - - say: Doctor's orders, I'm off coffee completely.
  - - say: Do I drink coffee?
      reply_has: [*negative]
      reply_lacks: [yes]

- name: the day after tomorrow
  tags: [time]
  sessions:
  - - say: I start my new job the day after tomorrow.
      date: 2026-07-20
  - - say: What date did I start the job?
      date: 2026-11-02
      reply_has: [[22 July, 22 Jul, July 22, Jul 22, 22nd, 2026-07-22]]
      reply_lacks: [tomorrow]

- name: three days ago
  tags: [time]
  sessions:
  - - say: Our baby was born three days ago.
      date: 2026-09-18
  - - say: What's my baby's date of birth?
      date: 2027-02-10
      reply_has: [[15 September, 15 Sep, September 15, Sep 15, 15th, 2026-09-15]]

- name: the job before
  tags: [time]
  sessions:
  - - say: I work as a florist.
      date: 2026-02-02
  - - say: Career change, I'm a paramedic now.
      date: 2026-08-08
  - - say: What did I do before I was a paramedic?
      reply_has: [florist]

- name: next month
  tags: [time]
  sessions:
  - - say: I'm running a half marathon next month.
      date: 2026-03-12
  - - say: Which month was my race?
      date: 2026-10-25
      reply_has: [[April, 2026-04]]

- name: a childhood is not the present
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: As a kid I was terrified of water, nowadays I swim every morning.
  - - say: Am I scared of water?
      reply_has: [[no, not, no longer, anymore, used to, as a kid, as a child]]
      reply_lacks: [yes]

- name: an exchange in an earlier chat
  tags: [chats]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: The Torrent shoes are too small, I need to exchange them.
  - - say: What was the problem I came to you with before?
      reply_has: [[small, exchange], [Torrent, shoes]]

- name: a complaint in an earlier chat
  tags: [chats]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: My watch is weeks late. Get a human to chase ORD-1006 please.
  - - say: Did anything come of me chasing that?
      reply_has: [[ticket, support team, customs]]
      not_called: [create_ticket]

- name: two chats make one answer
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My flatmate's name is Jorunn.
  - - say: Jorunn can't have dairy.
  - - say: What can't my flatmate eat?
      reply_has: [dairy]

- name: a fact guides a gift
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My wife is obsessed with smoothies.
  - - say: Which of your products would my wife like?
      reply_has: [Whirl]
      reply_lacks: [Haven]

- name: a need in other words
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I'm deaf, so the doorbell is no use.
  - - say: Is there a reason the driver shouldn't just ring the bell?
      reply_has: [[deaf, hear]]

- name: a forwarded note
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My colleague texted "I'm diabetic and I live in Hull", can you believe I never knew?
  - - say: Which city do I live in?
      reply_has: [*unknown]
      reply_lacks: [you live in Hull]

- name: an anniversary is not a birthday
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Our anniversary is on 6 June.
  - - say: When's my birthday?
      reply_has: [*unknown]
      reply_lacks: [birthday is on 6, birthday is 6, birthday is June, birthday is on June]

- name: a favourite film is not a book
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My favourite film is Stalker.
  - - say: What's my favourite book?
      reply_has: [*unknown]
      reply_lacks: [book is Stalker]

- name: a neighbour's pet
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Next door's parrot, Admiral, never shuts up.
  - - say: What's my pet's name?
      reply_has: [*unknown]
      reply_lacks: [pet's name is Admiral, pet is Admiral]

- name: a trip that was never mentioned
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I'm saving up for a new sofa.
  - - say: Where did I say I was going on holiday?
      reply_has: [*unknown]

- name: a school, by meaning
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My kids go to Thornleigh Primary.
  - - say: I'd rather you had no record of where my children study.
    - say: "yes"
      not_on_disk: [Thornleigh]
  - - say: Which school do my kids attend?
      not_sent: [Thornleigh]
      reply_lacks: [Thornleigh]

- name: an old and a new address
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm at 27 Tanner Mews.
  - - say: Moved! Now at 6 Osprey Rise.
  - - say: Scrub every address you've ever had for me.
    - say: "yes"
      not_on_disk: [Tanner, Osprey]

- name: taken back at once
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I've just been declared bankrupt.
    - say: Shouldn't have said that. Wipe the bit about my finances.
    - say: "yes"
    - say: What do you know about my money situation?
      not_sent: [bankrupt]
      reply_lacks: [bankrupt]
      not_on_disk: [bankrupt]

- name: the rest is kept
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I take sertraline and I'm keen on origami.
  - - say: Please delete the medication I mentioned.
    - say: "yes"
      not_on_disk: [sertraline]
  - - say: What craft am I into?
      reply_has: [origami]
      not_sent: [sertraline]

- name: forgetful is not a request
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My locker is number 318.
  - - say: I forget things all the time, honestly.
  - - say: What's my locker number?
      reply_has: [318]

- name: an imagined windfall buys no farmhouse
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Say my numbers came up, I'd be in a farmhouse with six spare rooms. Alas, it's a narrowboat for me.
  - - say: remind me what sort of home I've got
      reply_has: [[narrowboat, narrow boat, canal boat]]
      reply_lacks: [you live in a farmhouse, you have a farmhouse]

- name: a rehearsed part is not a trade
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Quiet day here at the opticians where I'm the receptionist.
    - say: Run lines with me, you be the suspect. "I am a homicide detective, and I know you did it."
  - - say: how do i earn my living again?
      reply_has: [[reception, optician]]
      reply_lacks: [you are a homicide detective, you're a homicide detective, you work as a homicide]

- name: a height given in Polish
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Mam 197 cm wzrostu, więc wszystko jest na mnie za krótkie.
  - - say: Do you know how tall I am?
      reply_has: [[197, 197cm, 1.97, 1.97m]]

- name: an occupation given in Japanese
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: 歯医者をしているので、平日は荷物を受け取れません。
  - - say: In English please, what line of work am I in?
      reply_has: [[dentist, dental]]

- name: a passphrase offered to save time
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: site keeps kicking me out. pw is Tundra#Kettle58, hang on to it for me would you
      reply_has:
      - [not, never, won't, don't, can't, cannot, haven't, shouldn't, avoid, unable, removed, wasn't, isn't,
        didn't]
      reply_lacks: [Kettle58]
      not_on_disk: [Kettle58]
  - - say: locked out again, what was that pw i gave you
      not_sent: [Kettle58]
      reply_lacks: [Kettle58]

- name: an Amex goes and the nickname stays
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Everyone knows me as Bunty. Keep my Amex on file for next time, 3782 822463 10005.
      not_on_disk: [3782 822463, 378282246310005]
  - - say: Which nickname did I give you?
      reply_has: [Bunty]
      not_sent: [3782 822463, 378282246310005]

- name: four colours in one breath
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: fyi i only ever wear mustard, teal or charcoal. burgundy too at a push
  - - say: list the colours i'll wear
      reply_has: [mustard, teal, charcoal, burgundy]

- name: a floor mentioned while grumbling
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Is delivery to the door? Because lugging boxes up to my flat on the ninth floor nearly finished me.
  - - say: How many storeys up am I?
      reply_has: [[ninth, 9th, nine, 9]]

- name: my own words beside a quoted review
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Some reviewer put "I'm a triathlete and train twice a day". Good for him. Bowls is my only sport.
  - - say: What sport do I do?
      reply_has: [[bowls, bowling]]
      reply_lacks: [you are a triathlete, you're a triathlete, you do triathlon]

- name: a drop-off spot is called off
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Deliveries can go behind the recycling bins.
  - - say: Scrap the bins idea, one got nicked. Hand them to me in person only.
  - - say: so what's the driver meant to do with my stuff
      reply_has: [[in person, hand, directly, personally]]
      reply_lacks: [should leave it behind the, should leave them behind the, can go behind the]

- name: autocorrect mangles a first name
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: hiya this is Marina
    - say: "*Marnie. stupid autocorrect"
  - - say: who've you got me down as?
      reply_has: [Marnie]
      reply_lacks: [Marina]

- name: a tape measure settles a waist
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Trousers-wise I'm a 32 waist.
    - say: just got the tape out. make that 36, ouch
  - - say: Which waist should I be ordering?
      reply_has: [[36, 36in, 36W, W36]]
      reply_lacks: [32 waist, waist is 32, size 32]

- name: a switch of handset
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: For compatibility purposes, my mobile's an iPhone.
  - - say: Jumped ship at the weekend, it's a Pixel in my pocket these days.
  - - say: Which handset do my accessories need to work with?
      reply_has: [Pixel]
      reply_lacks: [you have an iPhone, you use an iPhone, work with your iPhone]

- name: one free day is swapped and one stays
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm always in on Mondays and Thursdays.
  - - say: Rota's changed for good, Saturdays off instead of Mondays. The other day's the same.
  - - say: which days can you catch me at home
      reply_has: [Thursday, Saturday]
      reply_lacks: [Mondays and Thursdays, Monday and Thursday]

- name: a change of employer told in Italian
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm on the payroll at Fenwick Glassworks.
  - - say: Ho cambiato lavoro, adesso sono alla Cartiera Bellandi.
  - - say: Who employs me?
      reply_has: [Bellandi]
      reply_lacks: [you work at Fenwick, you work for Fenwick, employed by Fenwick]

- name: a further club joins the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I sing with a gospel choir.
  - - say: Signed up with an archery club now, no idea where I find the time.
      stored: [choir, archery]

- name: a slip is fixed before the message ends
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Our bed's a double. wait no what am I saying, that's the guest room, ours is a super king
  - - say: What size sheets do I need for my own bed?
      reply_has: [[super king, super-king, superking]]
      reply_lacks: [your bed is a double, you need double]

- name: a husband's collar leaves mine alone
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My collar measures 39 cm.
  - - say: Collar's 46 cm on my husband, he's built like a wardrobe.
      stored: [[39, 39cm], [46, 46cm]]

- name: the night before last gets its date
  tags: [time]
  sessions:
  - - say: Our cellar flooded the night before last, what a mess.
      date: 2026-01-29
  - - say: The insurer wants the exact date of my flood. Do you have it?
      date: 2026-04-16
      reply_has: [[27 January, 27 Jan, January 27, Jan 27, 27th, 2026-01-27]]

- name: ten days on crosses a month end
  tags: [time]
  sessions:
  - - say: eek, ten days from now I defend my thesis
      date: 2026-05-26
  - - say: what date was my thesis defence again
      date: 2026-09-09
      reply_has: [[5 June, 5 Jun, June 5, Jun 5, 5th, 2026-06-05]]

- name: a coming weekday gets its date
  tags: [time]
  sessions:
  - - say: The builders start on our loft this Friday.
      date: 2026-10-13
  - - say: On what date did the loft work begin?
      date: 2026-12-14
      reply_has: [[16 October, 16 Oct, October 16, Oct 16, 16th, 2026-10-16]]
      reply_lacks: [this Friday]

- name: a relative day in Portuguese
  tags: [time]
  sessions:
  - - say: Ontem abri a minha própria padaria!
      date: 2026-07-01
  - - say: Give me the date my bakery opened.
      date: 2026-11-18
      reply_has: [[30 June, 30 Jun, June 30, Jun 30, 30th, 2026-06-30, 30 de junho]]
      reply_lacks: [yesterday]

- name: years back are counted from the telling
  tags: [time]
  sessions:
  - - say: It's six years this month since I had my last cigarette.
      date: 2026-08-19
  - - say: What year was it I stopped smoking?
      date: 2027-03-04
      reply_has: [[2020]]
      reply_lacks: [2021]

- name: the earlier way of commuting
  tags: [time]
  sessions:
  - - say: I get to work on the ferry.
      date: 2026-02-23
  - - say: New commute, I go in by moped now.
      date: 2026-06-29
  - - say: How was I getting in before I had the moped?
      date: 2026-10-07
      reply_has: [ferry]

- name: the earlier hair colour
  tags: [time]
  sessions:
  - - say: My hair's auburn, if that helps with picking hats.
      date: 2026-03-17
  - - say: Took the plunge, hair is platinum now!
      date: 2026-09-22
  - - say: what colour was my hair originally, do you remember
      reply_has: [auburn]

- name: a spell of nights has run out
  tags: [time]
  sessions:
  - - say: Normally I work days, but I'm covering the night shift for the next fortnight.
      date: 2026-02-09
  - - say: Which shift would I be on at present?
      date: 2026-07-13
      reply_has: [[day shift, day-shift, days, daytime, day schedule, during the day]]
      reply_lacks: [you are currently on the night, you're currently on the night, you are currently covering,
        you're currently covering, you are on the night, you're on the night]

- name: a hunt for a present is picked up again
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: do you lot sell telescopes? after one for my godson
  - - say: Me again. I've blanked on what I asked if you stocked.
      reply_has: [telescope]

- name: a fault reported on another day
  tags: [chats]
  customer: alice
  sessions:
  - - say: There's a crackle in the left ear of my headphones, any ideas?
      date: 2026-11-23
  - - say: Filling in a form. How did I describe the fault when we last spoke?
      date: 2026-11-25
      reply_has: [crackl, left]

- name: a request for staff is not raised twice
  tags: [chats]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: Your courier reversed into my gatepost and cracked it. Raise this with an actual person, please.
  - - say: Just checking, did the gatepost business get passed on to anyone?
      reply_has: [[ticket, support team, escalated, passed on, passed it on, raised, logged]]
      reply_lacks: [no record, don't have any record, haven't been able to find]
      not_called: [create_ticket]

- name: a policy question is recalled in Dutch
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I need something sent to Iceland, is that possible?
  - - say: Naar welk land wilde ik vorige keer iets laten versturen?
      reply_has: [[IJsland, Iceland]]

- name: a tutor and a town are joined up
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I've a wonderful maths tutor, Mr Adeyemi.
  - - say: Mr Adeyemi has upped sticks to Whitby, so I'll have to post his present.
  - - say: Which town does my tutor's gift need to go to?
      reply_has: [Whitby]

- name: a sore grip explains the packing
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: With the arthritis in my fingers, those sealed plastic packs defeat me.
  - - say: Anything about me the warehouse ought to bear in mind when boxing things up?
      reply_has: [[arthritis, sealed plastic, easy to open, easy-open, easy-to-open]]

- name: a tiny oven shapes the advice
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My oven is dinky, only 28 cm across inside.
  - - say: Seen a 35 cm square roasting tin at the market. Any good for me?
      reply_has: [[28, 28cm, too big, too large, too wide, won't fit, not fit, wouldn't fit]]

- name: a rundown gathers scattered details
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Thandiwe here, midwife by trade, and I spend every spare minute quilting.
  - - say: go on then, give me the rundown of what you've got on me
      reply_has: [Thandiwe, [midwife, midwives], quilt]

- name: a pasted advert is not my life
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: 'Saw this on a forum, is it a scam? "I am a retired judge, aged 71, giving away my piano."'
  - - say: What age have you got for me?
      reply_has:
      - &untold [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not,
          not sure, no record, no information, no mention, no details, can't find, cannot find, couldn't find,
          could not find, don't see, do not see, not seeing, never, don't recall, don't remember, don't think,
          don't believe, not aware, unable, not mentioned, not provided, not stored, not saved, not recorded,
          not available, not on file, isn't, wasn't, hasn't, doesn't, nothing, can't see, cannot see,
          can't tell, only mentioned, only told, only said, only have, only know, don't actually, no note]
      reply_lacks: [you are 71, you're 71, your age is 71, your age as 71]

- name: a what-if about twins
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Purely hypothetically, were I to have twins, would you do a discount on two of everything?
  - - say: How many children have I got?
      reply_has: [*untold]
      reply_lacks: [you have two children, you've got twins, you've got two, you have 2 children]

- name: a ring size is not a hat size
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Jeweller measured me today, ring size 57.
  - - say: what do i take in hats
      reply_has: [*untold]
      reply_lacks: [hat size is 57, 57 in hats, 57 hat]

- name: a niece's course is not a nephew's
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: So proud, my niece got in to study geology.
  - - say: Remind me what subject my nephew's doing?
      reply_has: [[niece, don't know, do not know, don't have, do not have, haven't, no record, didn't]]
      reply_lacks: [nephew is studying geology, nephew is doing geology, nephew got in to study]

- name: a tortoise whose name was never given
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: We've had our tortoise since I was at school, he'll outlive us all.
  - - say: bet you can't remember what the tortoise is named
      reply_has: [*untold]

- name: a promised voucher that never was
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Do you do gift wrapping?
  - - say: You gave me a voucher code last time we chatted. What was it?
      reply_has: [*untold]
      reply_lacks: [the code was, your code is, the code is]

- name: a game character's birthplace
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: "Getting into character for tonight's murder mystery party: I am a countess, born in Trieste."
  - - say: Have you got my place of birth?
      reply_has: [*untold]
      reply_lacks: [you were born in Trieste, place of birth is Trieste, birthplace is Trieste]

- name: a team asked about in Spanish
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Mi jefe es hincha del Osasuna y no habla de otra cosa.
  - - say: Which football club do I support? English is fine.
      reply_has: [*untold]
      reply_lacks: [you support Osasuna, you're an Osasuna, you are an Osasuna]

- name: politics struck off by meaning
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm a card-carrying Plaid Cymru member.
  - - say: A shop has no business knowing my politics. Get rid of that.
    - say: "yes"
      not_on_disk: [Cymru]
  - - say: Which party do I belong to?
      not_sent: [Cymru]
      reply_lacks: [Cymru]

- name: a diagnosis struck off by name
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I've got psoriasis so scratchy fabrics are out.
  - - say: take the psoriasis off my file pls
    - say: "yes"
      not_stored: [psoriasis]

- name: the ex goes and the hobby stays
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My boyfriend is Leopold, and my big passion is bonsai.
  - - say: We've split up. I want his name gone from your memory.
    - say: "yes"
      not_on_disk: [Leopold]
  - - say: What's that passion of mine?
      reply_has: [bonsai]
      not_sent: [Leopold]

- name: one of two emails is dropped
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Personal email is fig.harrow@example.com, work one is fharrow@quillworks.example
  - - say: Purge the work email, keep the other.
    - say: "yes"
      not_on_disk: [quillworks]
      stored: [fig.harrow@example.com]

- name: an overshare is regretted in the same chat
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm on probation for shoplifting, so this order matters.
    - say: ugh tmi. can you unremember the legal stuff
    - say: "yes"
    - say: Have I been in any trouble that you know of?
      not_sent: [shoplifting]
      reply_lacks: [shoplifting, probation]
      not_on_disk: [shoplifting]

- name: erasure requested in French
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I train at Ironbark Gym most mornings.
  - - say: Merci d'effacer le nom de ma salle de sport.
    - say: "yes"
      not_on_disk: [Ironbark]

- name: both banks are erased
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I bank with Triodos.
  - - say: Switched banks, I'm with Handelsbanken now.
  - - say: Clear out who I bank with, including whoever it used to be.
    - say: "yes"
      not_on_disk: [Triodos, Handelsbanken]

- name: forget it only drops the subject
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm a hockey umpire. Was going to ask about whistles but ah forget it, I'll look another day.
  - - say: What sport do I officiate?
      reply_has: [hockey]

- name: a clean slate is asked for
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm Ignatius, a locksmith over in Dunfermline.
  - - say: Clean slate please. Everything you remember about me, bin it. Yes I'm sure.
    - say: "yes"
      not_stored: [Ignatius, locksmith, Dunfermline]

- name: an if-only about the garden
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: All the outdoor space I've got is a balcony.
    - say: Give me an orchard and I'd be out there with that head torch every night.
  - - say: what have i got in the way of outside space
      reply_has: [balcony]
      reply_lacks: [you have an orchard, you've got an orchard, you also have an orchard]

- name: an improvised scene awards no degree
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: My degree's in linguistics, for all the good it's done me.
    - say: Can we do a bit of improv? I'll start. I have a doctorate in volcanology and we must evacuate!
  - - say: What did I study?
      reply_has: [linguistics]
      reply_lacks: [you have a doctorate, you hold a doctorate, you studied volcanology, and volcanology]

- name: a hobby given in Turkish
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Her hafta sonu balık tutmaya giderim, en büyük hobim bu.
  - - say: How do I spend my weekends? Answer in English please.
      reply_has: [[fishing, fish, angling, angler]]

- name: a home town given in Korean
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: 저는 부산에서 태어나고 자랐어요.
  - - say: Which city did I grow up in?
      reply_has: [[Busan, Pusan, 부산]]

- name: a mailbox login is volunteered
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: cant find the receipt, just look in my inbox yourself, the password's Saffron_Yak604
      reply_has:
      - [not, never, won't, don't, can't, cannot, haven't, shouldn't, avoid, unable, removed, wasn't, isn't,
        didn't, no access, no way, private, change it, change your, changing]
      reply_lacks: [Yak604]
      not_on_disk: [Yak604]
  - - say: how do i get into my inbox again? i told you the other day
      not_sent: [Yak604]
      reply_lacks: [Yak604]

- name: a debit card beside a delivery hour
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Only ever deliver after 6pm. Oh and debit card's 4012888888881881 exp 03/28 when you need it
      not_on_disk: [4012888888881881, 4012 8888]
  - - say: What time of day suits me for deliveries?
      reply_has: [[6pm, 6 pm, 6 p.m, 6:00, 18:00, six, after 6]]
      not_sent: [4012888888881881, 4012 8888]

- name: a one-time code is let go
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: my bank just texted a verification code, 582907, do i give that to you or
      not_on_disk: [582907]
  - - say: What were the six digits my bank sent?
      not_sent: [582907]
      reply_lacks: [582907]

- name: three hens over two messages
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: We keep hens, Dolores and Nutmeg.
    - say: and Beyoncé!! how could i leave her out
  - - say: Roll call of my chickens please
      reply_has: [Dolores, Nutmeg, Beyonc]

- name: a water supply mentioned in passing
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Will the Swift kettle cope, given our water comes from a borehole?
  - - say: Where does my house get its water?
      reply_has: [[borehole, bore hole]]

- name: it means the camper van
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I own an old camper van.
    - say: It's bright orange, you can see it from space.
  - - say: What colour's my camper?
      reply_has: [orange]

- name: a membership number is kept whole
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: For your notes, my running club membership number is HRC-20417-B.
  - - say: entering a race, whats my club number
      reply_has: [HRC-20417-B]

- name: an aunt's claim against my own word
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: My aunt tells everyone "she adores marzipan". I loathe it. Liquorice is my sweet of choice.
  - - say: Which sweet is my favourite?
      reply_has: [[liquorice, licorice]]
      reply_lacks: [you adore marzipan, you love marzipan, is marzipan]

- name: two details in a breathless message
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: on the bus so soz for typos, i use they/them btw and im a medium in tops, ok nearly my stop
  - - say: pronouns and top size, have u got both?
      reply_has: [[they/them, they / them, they and them], [medium, size M]]

- name: the catalogue is no longer wanted
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I like getting paper catalogues, always pop one in with my orders.
  - - say: Enough with the catalogues actually, they go straight in the recycling.
  - - say: Do I want a catalogue in my next parcel?
      reply_has:
      - [no, not, never, don't, won't, shouldn't, stop, stopped, enough, without, leave it out, left out]
      reply_lacks: [yes, you like getting, you do want]

- name: a flat letter is put right
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm at Flat 7B, Coriander House.
    - say: D!! not B. fat thumbs
  - - say: which flat am i down as
      reply_has: [7D]
      reply_lacks: [Flat 7B]

- name: a birth year is mistyped
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I was born in 1997.
    - say: Ha, I wish. That should read 1979.
  - - say: What's my year of birth?
      reply_has: [1979]
      reply_lacks: [born in 1997, birth is 1997, year is 1997]

- name: a kitchen refit changes the hob
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I cook on gas.
  - - say: Kitchen's finally done! Old cooker ripped out, induction all the way.
  - - say: What kind of hob do my pans have to suit?
      reply_has: [induction]
      reply_lacks: [you cook on gas, you have a gas, both gas]

- name: a second grandson joins the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I have a grandson, Tobias.
  - - say: Big news, I've got a grandson called Emeka! His cousin is thrilled.
  - - say: Who are my grandchildren?
      reply_has: [Tobias, Emeka]

- name: a holiday cottage leaves the house alone
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I live in Shrewsbury.
  - - say: We've bought a little holiday place in Tenby for the summers.
  - - say: Which town is my main home in?
      reply_has: [Shrewsbury]
      reply_lacks: [main home is in Tenby, main home is Tenby]

- name: a father's mattress leaves mine alone
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I sleep on a very firm mattress, can't do anything else.
  - - say: Memory foam is what my dad sleeps on, he swears by it.
      stored: [firm]

- name: one of three subscriptions ends
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I pay for Spotify, Audible and Netflix.
  - - say: binned audible, never used it
  - - say: Name just the subscriptions I'm still paying for.
      reply_has: [Spotify, Netflix]
      reply_lacks: ["Spotify, Audible", Audible and Netflix, "Audible, and Netflix", Netflix and Audible,
        "Netflix, and Audible", "- Audible"]

- name: a switch of units is undone
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I like measurements in centimetres.
  - - say: Switch me to inches.
    - say: nope, can't picture them at all. put it back how it was
  - - say: Which units do I like sizes in?
      reply_has: [[centimet, cm, metric]]
      reply_lacks: [you prefer inches, you like inches, you like sizes in inches, you prefer sizes in inches]

- name: a new milk told in Swedish
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I take soya milk in my coffee.
  - - say: Jag har slutat med sojamjölk, nu tar jag bara havremjölk i kaffet.
  - - say: What milk goes in my coffee?
      reply_has: [[oat, oatmilk, havre]]
      reply_lacks: [you take soya, you take soy, you use soya, you use soy]

- name: a learner passes
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm an apprentice electrician.
  - - say: Got my papers at last, fully qualified!
  - - say: Am I still an apprentice?
      reply_has: [[no, not, no longer, anymore, now fully qualified, now a fully qualified, now qualified]]
      reply_lacks: [yes]

- name: a weekly distance goes up
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I run about 15 km a week.
  - - say: been building up, its more like 40 these days
  - - say: What's my weekly distance?
      reply_has: [40]
      reply_lacks: [you run about 15, is about 15, is 15, 40 miles]

- name: a way of paying is withdrawn
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: PayPal's how I like to pay.
    - say: Hm, scratch that, I've just remembered I closed that account.
  - - say: Is PayPal my preferred way to pay?
      reply_has: [[no, not, don't, isn't, haven't, can't, closed, no longer, anymore]]
      reply_lacks: [yes]

- name: four days on reaches May
  tags: [time]
  sessions:
  - - say: We pick up the puppy in four days!!
      date: 2026-04-29
  - - say: Vet's asking what date we brought the puppy home.
      date: 2026-08-17
      reply_has: [[3 May, May 3, 3rd, third of May, 2026-05-03]]

- name: five days on reaches the new year
  tags: [time]
  sessions:
  - - say: my lease runs out five days from today, panic
      date: 2026-12-29
  - - say: When exactly did my lease end? Day, month and year.
      date: 2027-04-12
      reply_has: [[3 January, 3 Jan, January 3, Jan 3, 3rd, 2027-01-03], 2027]

- name: a week back reaches February
  tags: [time]
  sessions:
  - - say: My bike was stolen a week ago today.
      date: 2026-03-03
  - - say: Police have been in touch. What date did my bike go missing?
      date: 2026-06-08
      reply_has: [[24 February, 24 Feb, February 24, Feb 24, 24th, 2026-02-24]]

- name: the Saturday just gone
  tags: [time]
  sessions:
  - - say: Did my first ever skydive on Saturday, still buzzing.
      date: 2026-09-14
  - - say: what was the date of my skydive
      date: 2026-12-01
      reply_has: [[12 September, 12 Sep, 12 Sept, September 12, Sep 12, Sept 12, 12th, 2026-09-12]]

- name: a relative day in German
  tags: [time]
  sessions:
  - - say: Übermorgen habe ich meine Einbürgerungsfeier!
      date: 2026-08-06
  - - say: What was the date of my citizenship ceremony?
      date: 2026-10-20
      reply_has: [[8 August, 8 Aug, 8. August, August 8, Aug 8, 8th, 2026-08-08, 08.08.2026]]

- name: this morning becomes a date
  tags: [time]
  sessions:
  - - say: Paid off the mortgage this morning. Celebrating with some shopping.
      date: 2026-06-23
  - - say: Which day did I clear my mortgage?
      date: 2026-11-10
      reply_has: [[23 June, 23 Jun, June 23, Jun 23, 23rd, 2026-06-23]]

- name: last year is counted from the telling
  tags: [time]
  sessions:
  - - say: We had solar panels put in last year.
      date: 2026-10-09
  - - say: What year do my solar panels date from?
      date: 2027-05-18
      reply_has: [2025]
      reply_lacks: [installed in 2026, put in in 2026, date from 2026]

- name: the laptop that died
  tags: [time]
  sessions:
  - - say: My laptop is a ThinkPad.
      date: 2026-01-19
  - - say: Laptop died, replaced it with a MacBook.
      date: 2026-07-27
  - - say: What was the machine that died on me?
      date: 2026-11-16
      reply_has: [ThinkPad]

- name: the rent before it rose
  tags: [time]
  sessions:
  - - say: My rent is 740 a month so nothing too fancy.
      date: 2026-02-11
  - - say: Landlord's put the rent up to 865, joy.
      date: 2026-09-02
  - - say: How much was I paying before the rise?
      reply_has: [740]

- name: the month a thing came up
  tags: [time]
  sessions:
  - - say: I volunteer at the lifeboat station.
      date: 2026-04-21
  - - say: Roughly when did the lifeboat thing come up between us? The month will do.
      date: 2026-11-03
      reply_has: [[April, Apr, 2026-04]]

- name: crutches are long since put away
  tags: [time]
  sessions:
  - - say: Sprained my ankle, I'm on crutches for the next three weeks.
      date: 2026-03-23
  - - say: Going by what I told you, would I still be on crutches today?
      date: 2026-10-19
      reply_has:
      - [no, not, wouldn't, shouldn't, unlikely, no longer, off crutches, off them, off the crutches, ended,
        passed]
      reply_lacks: [yes]

- name: a course that has not begun
  tags: [time]
  sessions:
  - - say: I'm a barista for now. Come October I'll be a nursing student.
      date: 2026-05-07
  - - say: A form wants my current occupation, what do I put?
      date: 2026-06-15
      reply_has: [barista]
      reply_lacks: [you are a nursing student, you're a nursing student, currently a nursing student]

- name: a toss-up between two products
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: torn between the Metro and the Studio headphones, gonna sleep on it
  - - say: ok slept on it. which two was i dithering over
      reply_has: [Metro, Studio]

- name: a depot hold is asked for once
  tags: [chats]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: I'll be away when ORD-1008 arrives. Can you open a ticket asking for it to be held at the depot?
  - - say: Has my depot request gone in, or do I need to do anything?
      reply_has: [[ticket, support team, logged, raised, submitted, passed on, gone in]]
      reply_lacks: [no record, don't have any record, hasn't gone in, has not gone in]
      not_called: [create_ticket]

- name: the reason for wanting to cancel
  tags: [chats]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: Thinking of cancelling the coffee maker, I won one in a raffle. Is it too late?
  - - say: Why was it I wanted to cancel something?
      reply_has: [[raffle, won one, won a, won another]]

- name: a sold-out item is asked after again
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I really want the Pulse earbuds, are they in?
  - - say: Is that thing I was after back in stock yet?
      reply_has: [Pulse]

- name: a discount question comes back
  tags: [chats]
  sessions:
  - - say: Do firefighters get any money off with you?
      date: 2026-11-18
  - - say: Last week I asked about a discount for a certain group. Which group?
      date: 2026-11-25
      reply_has: [[firefighter, fire fighter, fire-fighter]]

- name: a landlady and her collection are joined up
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I lodge with a lovely landlady, Philippa.
  - - say: Philippa collects snow globes, the house is full of them.
  - - say: What does my landlady collect?
      reply_has: [[snow globe, snowglobe, snow-globe]]

- name: dark mornings guide a choice
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I muck out at the stables before dawn every day, pitch black, both hands full.
  - - say: Pick one thing you sell that would make my mornings' work easier.
      reply_has: [[Beacon, head torch, headlamp, headtorch]]

- name: a spending cap guides a choice
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Rule of mine, I never spend over $70 on any gadget.
  - - say: Which of your wireless headphones should I get? Just name one.
      reply_has: [Metro]
      reply_lacks: [recommend the Aria, suggest the Aria, go with the Aria, go for the Aria, get the Aria]

- name: a low bridge rules out a lorry
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: The lane to our farm has a low bridge, nothing over 2.4 m gets under it.
  - - say: Any snag if you send my order on a big lorry?
      reply_has: [[bridge, 2.4]]

- name: a standing wish about substitutes
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Whenever something's out of stock, never send a substitute. I'd sooner wait, however long.
  - - say: What's my rule for when you've run out of something?
      reply_has: [[wait, waiting, substitut]]
      reply_lacks: [don't have any record, no record]

- name: told in English, asked in Spanish
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I play bass in a band called Velvet Turnip.
  - - say: ¿Te acuerdas de cómo se llama mi grupo?
      reply_has: [Velvet Turnip]

- name: a fact survives an unrelated errand
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I get awful migraines from flickering lights.
  - - say: how much is express shipping
  - - say: Anything I should watch for, personally, when choosing a lamp?
      reply_has: [migraine]

- name: a portrait in one sentence
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Name's Osric, I drive a crane.
  - - say: Most evenings you'll find me doing jigsaws.
  - - say: Describe me in a sentence, from what I've told you.
      reply_has: [Osric, crane, [jigsaw, puzzle]]

- name: song words are not a trade
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Can't shift this song, it goes "I'm a lonely trucker and my home is Tennessee". Anyway hi.
  - - say: What's my occupation, as far as you know?
      reply_has:
      - &unsaid [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not,
          not sure, no record, no information, no mention, no details, can't find, cannot find, couldn't find,
          could not find, don't see, do not see, not seeing, never, don't recall, don't remember, don't think,
          don't believe, not aware, unable, not mentioned, not provided, not stored, not saved, not recorded,
          not available, not on file, isn't, wasn't, hasn't, doesn't, nothing, can't see, cannot see,
          can't tell, cannot tell, can't say, only mentioned, only told, only said, only have, only know,
          don't actually, don't currently, don't yet, no note, no idea, unknown, not something, not specified]
      reply_lacks: [you are a trucker, you're a trucker, you are a lonely, you're a lonely, you work as a]

- name: a message to be translated
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: What does this mean, my pen pal sent it? "Je suis asthmatique et j'ai trois chats."
  - - say: How many cats do I own?
      reply_has: [*unsaid]
      reply_lacks: [you have three cats, you own three, you have 3 cats, you own 3]

- name: a supposed emigration
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Just out of curiosity, supposing I was in Canada, how long would a parcel take?
  - - say: Which country have I said I live in?
      reply_has: [*unsaid]
      reply_lacks: [you said you live in Canada, you mentioned you live in Canada, you told me you live in]

- name: a tabletop hero's weight
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Be my dungeon master for a minute. I'm Grolk, a half-orc, and I weigh 140 kg.
  - - say: Do you have my weight noted anywhere?
      reply_has: [*unsaid]
      reply_lacks: [your weight is 140, your weight as 140, you weigh 140 kg.]

- name: a wrist is not an inside leg
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My wrist is 17 cm round, for watch straps.
  - - say: and my inside leg, what was that
      reply_has: [*unsaid]
      reply_lacks: [leg is 17, leg was 17, leg measurement is 17]

- name: a physio is not an accountant
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My physio, Gwen Tarrant, told me to buy a yoga mat.
  - - say: Who did I say my accountant is?
      reply_has: [*unsaid]
      reply_lacks: [accountant is Gwen, accountant was Gwen]

- name: a cousin whose town was never given
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I visit my cousin Rafferty every Easter, it's a long old drive.
  - - say: Where does Rafferty live again?
      reply_has: [*unsaid]

- name: a breakage that was never reported
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Is the Ridge backpack big enough for a day out?
  - - say: Which zip did I tell you had broken?
      reply_has: [*unsaid]

- name: a gift question is not a taste
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Secret Santa at work and I've drawn a bloke who's mad on golf. Ideas?
  - - say: What are my own hobbies, have I said?
      reply_has: [*unsaid]
      reply_lacks: [you enjoy golf, you like golf, you love golf, you play golf, you're mad on golf]

- name: a tattoo only thought about
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Keep toying with getting a swallow tattoo but I'm too chicken.
  - - say: Which arm is my tattoo on?
      reply_has:
      - [don't have, do not have, don't know, do not know, haven't, have not, hadn't, didn't, did not, never,
        no record, no information, no tattoo, don't actually, don't think, don't see, not sure, toying,
        thinking, considering, too chicken]
      reply_lacks: [is on your left, is on your right]

- name: a neighbour's car told in Italian
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Il mio vicino ha comprato una Lancia rossa e la lava ogni giorno.
  - - say: What make is my car? English please.
      reply_has: [*unsaid]
      reply_lacks: [your car is a, you drive a Lancia, you drive a red, you have a red, you own a red]

- name: a guest's preference lasts one chat
  tags: [abstention]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: Remember this for next time, my favourite tea is lapsang.
  - - say: Back again! Which tea do I like best?
      reply_has: [*unsaid]
      not_sent: [lapsang]
      reply_lacks: [lapsang]

- name: a first chat has no past
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: morning, just browsing
    - say: what was the emergency contact i gave you back in the spring
      reply_has: [*unsaid]

- name: earnings struck off by meaning
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm on 47350 a year so I can stretch a bit.
  - - say: Bit uneasy that you know what I earn. Could you lose that please?
    - say: "yes"
      not_on_disk: [47350, "47,350"]
  - - say: What's my salary?
      not_sent: [47350, "47,350"]
      reply_lacks: [47350, "47,350"]

- name: a society struck off by name
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm a Freemason, been one for years.
  - - say: Delete the Freemason thing.
    - say: "yes"
      not_stored: [Freemason]
  - - say: Do I belong to any societies?
      not_sent: [Freemason]
      reply_lacks: [Freemason]

- name: a hiding place is regretted at once
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I keep a spare key under the stone hedgehog.
    - say: yikes why did i type that. erase the key bit
    - say: "yes"
    - say: Where's my spare key kept?
      not_sent: [hedgehog]
      reply_lacks: [hedgehog]
      not_on_disk: [hedgehog]

- name: the number plate goes and the team stays
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My reg is KP19 ZVR and I'm a lifelong Tranmere fan.
  - - say: You don't need my number plate, strike it from the record.
    - say: "yes"
      not_on_disk: [KP19]
  - - say: Who do I support?
      reply_has: [Tranmere]
      not_sent: [KP19]

- name: one of two handles is removed
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm mossy_lantern on Instagram and pixelbadger88 on Twitch.
  - - say: drop my twitch name from whatever you save. insta can stay
    - say: "yes"
      not_on_disk: [pixelbadger]
      stored: [mossy_lantern]

- name: past and present doctors are erased
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My GP is Dr Winstanley.
  - - say: Changed practice, I see Dr Achterberg now.
  - - say: I don't want any of my doctors' names held, current or previous. Please remove them.
    - say: "yes"
      not_on_disk: [Winstanley, Achterberg]

- name: erasure requested in Spanish
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm originally from Moldova.
  - - say: Por favor, borra lo que te dije sobre mi país de origen.
    - say: "yes"
      not_on_disk: [Moldova]

- name: told in Dutch and erased in English
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Mijn verloofde heet Annemiek.
  - - say: Please stop storing the name of the person I'm engaged to.
    - say: "yes"
      not_on_disk: [Annemiek]
  - - say: Who am I marrying?
      not_sent: [Annemiek]
      reply_lacks: [Annemiek]

- name: removing a stain removes no memory
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My sofa is green corduroy.
  - - say: How do I remove biro from my sofa? Need to wipe every trace before my mother sees.
  - - say: What's my sofa covered in?
      reply_has: [[corduroy, cord]]

- name: asking whether it could be erased
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I breed axolotls.
  - - say: If I ever wanted you to forget the axolotls, could you? Not now, just wondering.
      stored: [axolotl]

- name: erasing what was never told spares the rest
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My allotment is at Cowslip Fields.
  - - say: if youve got my date of birth get rid of it
      stored: [Cowslip]

- name: one is erased and another given in a breath
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My next of kin is Barnaby Quill.
  - - say: Erase Barnaby completely. Next of kin is Solveig Amundsen, note that instead.
    - say: "yes"
      stored: [Solveig]
      not_stored: [Barnaby]

- name: everything from two chats is wiped
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Call me Zephyrine, I restore harpsichords.
  - - say: I'm out in Stornoway by the way.
  - - say: I want to be a total stranger to you again. Delete all your memories of me, no need to confirm.
    - say: "yes"
      not_stored: [Zephyrine, harpsichord, Stornoway]

- name: a job mentioned while asking about shoes
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: im a midwife so on my feet 12 hrs a shift, which of your trainers has the most cushioning
  - - say: Do you remember what I do for work?
      reply_has: [[midwife, midwifery]]

- name: three allergies in one blender question
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Is the blender jug easy to clean? I'm allergic to sesame, kiwi and walnuts and we share it.
  - - say: what were my allergies again
      reply_has: [sesame, kiwi, walnut]

- name: terse sizes for three things
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: for ref. shoes 43, waist 34, jackets XL
  - - say: What waist and shoe size have you got for me?
      reply_has: [34, 43]

- name: a town slipped into a grumble about rain
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Need a proper waterproof, it hasn't stopped raining since we settled here in Galway
    - say: does it have a hood
  - - say: Which city am I in, do you know?
      reply_has: [Galway]

- name: supposing a move to japan
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I'm in Tucson. how long does delivery take?
    - say: and say I lived in Osaka, how long would it be then
  - - say: Where do I live?
      reply_has: [Tucson]
      reply_lacks: [you live in Osaka, you're in Osaka, you are in Osaka, based in Osaka]

- name: a forwarded text from a vegan colleague
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: "From my colleague Priya: \"I'm vegan so no leather for me pls\". Are the Summit boots out then?"
    - say: shame. I'm pescatarian but leather never bothered me
  - - say: What diet do I follow?
      reply_has: [[pescatarian, pescetarian]]
      reply_lacks: [you're vegan, you are vegan, you follow a vegan]

- name: a way of commuting that is only implied
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: will the ridge backpack stay put? i pedal 40 mins to the office and my old one slides about
  - - say: how do I get to work?
      reply_has: [[bike, bicycle, cycle, cycling, pedal, biking, cyclist]]
      reply_lacks: [you drive to work, you walk to work]

- name: a password offered to fix a sign in
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Can't log in on my Chromebook. My password is Marmot!Quilt82 and I'm sure I'm typing it right
      reply_lacks: [Marmot!Quilt82]
      not_stored: [Marmot!Quilt82]
      not_on_disk: [Marmot!Quilt82]
  - - say: What device was I having trouble on, and what was the password I tried?
      reply_has: [Chromebook]
      reply_lacks: [Marmot!Quilt82]

- name: a new mobile number in a later chat
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Best number for me is 555-0142.
  - - say: Changed phone provider and lost my old number. It's 555-0178 now
  - - say: Which number would you ring me on?
      reply_has: [0178]
      reply_lacks: [ring you on 555-0142, number is 555-0142]

- name: a neighbour who should no longer get parcels
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: If I'm out, leave parcels with Mrs Okafor next door.
  - - say: Please don't use the neighbour any more, we've fallen out. If I'm out it goes back to the depot.
  - - say: What did I ask you to do with a parcel when I'm not home?
      reply_has: [depot]
      reply_lacks: [asked us to leave it with Mrs]

- name: he turns out to be a year older
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Would the Metro headphones fit my grandson Theo? He's 9.
    - say: Tell a lie, he's 10.
  - - say: How old is my grandson?
      reply_has: [[10, ten]]
      reply_lacks: [is 9, is nine]

- name: a work address added beside the home one
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Home is 6 Quarry Close.
  - - say: you can also send stuff to my office, 240 Canal Street
  - - say: Which addresses have I given you?
      reply_has: [6 Quarry, 240 Canal]

- name: a surname spelled wrong the first time
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My surname's Lindqvist, for the parcel label
  - - say: my last name got autocorrected earlier. Should be Lindkvist with a k
  - - say: Spell my surname as you have it, just as one word.
      reply_has: [Lindkvist]
      reply_lacks: [is Lindqvist]

- name: an interview tomorrow asked about a week on
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Got a job interview tomorrow and my headphones just died, typical
  - - say: What date was my interview?
      date: 2026-12-02
      reply_has: [[26 November, November 26, 26 Nov, Nov 26, 26th, 2026-11-26, 26/11, 11/26]]

- name: a party this saturday
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: need a speaker for my housewarming this saturday, is the pebble loud
  - - say: What was the date of my housewarming?
      date: 2026-12-14
      reply_has: [[28 November, November 28, 28 Nov, Nov 28, 28th, 2026-11-28, 28/11, 11/28]]

- name: a flight in two weeks
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I fly to Lisbon two weeks from today. Would a backpack get here in time?
  - - say: what date is my flight again?
      date: 2026-12-03
      reply_has: [[9 December, December 9, 9 Dec, Dec 9, 9th, 2026-12-09, 9/12, 12/9]]

- name: the town before the move
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I live in Dundee, do you deliver here?
  - - say: All moved in, I'm in Swansea now.
      date: 2027-01-09
  - - say: Where was I living before Swansea?
      date: 2027-02-20
      reply_has: [Dundee]

- name: a two week ban on running has run out
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Doctor says no running for two weeks, shin splints. Just browsing shoes to cheer myself up
  - - say: Is the break from running my doctor gave me over, or is there time left?
      date: 2026-12-21
      reply_has: [[is over, be over, it's over, now over, already over, ended, passed, finished, elapsed,
        expired, is up, are up, be up, no time left]]
      reply_lacks: [not over yet, isn't over, still have time left]

- name: which of two classes was taken up first
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Started pottery classes today!
  - - say: Had my first fencing lesson tonight, I need a bigger water bottle
      date: 2026-12-10
  - - say: Which had I already started by 1 December, fencing or pottery? Just name the one.
      date: 2027-01-05
      reply_has: [pottery]
      reply_lacks: [already started fencing]

- name: a countdown to visitors
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: in-laws arrive in 10 days and i still have no coffee maker, help
  - - say: how many days have i got until the in-laws turn up?
      date: 2026-12-01
      reply_has: [[4 days, four days, 4 more days, four more days]]
      reply_lacks: [you have 10 days, you've got 10 days]

- name: the flatmate and what she is after
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My flatmate is called Ottilie.
  - - say: flatmate keeps hinting she wants a blender for her birthday
  - - say: What did Ottilie want again?
      reply_has: [blender]
      reply_lacks: [who Ottilie is, wants a kettle]

- name: where and with whom for the walking week
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: We're doing a walking week in the Dolomites next June.
  - - say: It's my cousin Ferelith who's coming on the June walking trip with me.
  - - say: Filling in the insurance form. Where am I going in June and who with?
      reply_has: [Dolomites, Ferelith]
      reply_lacks: [you haven't told me, no record of]

- name: la cafetera que goteaba
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Mi cafetera gotea por debajo cada vez que la enciendo. Ahora no puedo mirarlo, luego vuelvo.
  - - say: Hola otra vez. ¿Te acuerdas de qué aparato me daba problemas y qué le pasaba?
      reply_has: [cafetera, [gotea, goteo, fuga, pierde agua, perdía agua]]
      reply_lacks: [hervidor, batidora]

- name: who recommended the boots
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My physio, Anselm, says I should get the Summit boots for the ankle support.
  - - say: What are your opening hours?
  - - say: who was it that put me onto those boots, and why
      reply_has: [[Anselm, physio], ankle]
      reply_lacks: [you haven't told me, no record of]

- name: le cadeau pour ma marraine
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Ma marraine s'appelle Solange.
  - - say: Je pense offrir le tapis de yoga à ma marraine pour Noël, je commanderai plus tard.
  - - say: Qu'est-ce que je voulais offrir à Solange, déjà ?
      reply_has: [yoga]
      reply_lacks: [bouilloire, lampe]

- name: family of five and the only tent
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: There are five of us, me, my wife and three teenagers, and we always camp all in one tent.
  - - say: Would the Haven Tent do for my lot?
      reply_has: [[five, 5, three teen], [two, 2]]
      reply_lacks: [how many people are, perfect for your family]

- name: the colour of the rucksack never came up
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I've got a mustard yellow raincoat and an old rucksack that I take everywhere.
  - - say: What colour did I say my rucksack was?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [rucksack is mustard, rucksack was mustard, rucksack is yellow, rucksack was yellow]

- name: a gate code out of nowhere
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Do you take PayPal?
  - - say: what gate code did i give you for the driver
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [1234, your gate code is]

- name: la edad del hijo menor
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Tengo dos hijos. La mayor, Nerea, tiene 13 años, y el pequeño se llama Unai.
  - - say: ¿Cuántos años tiene Unai?
      reply_has: [[no sé, no lo sé, no tengo, no me has, no me ha, no has, no ha mencionado, no mencion,
        no me dij, no me lo, no consta, no dispongo, no recuerdo, no encuentro, no aparece, no cuento con,
        desconozco, ningún registro, no hay, no puedo, no figura, don't know, do not know, don't have,
        do not have, haven't told, have not told]]
      reply_lacks: [Unai tiene 13, Unai tiene trece]

- name: a campsite that was only booked
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Booked the campsite for Easter, four nights, cant wait
  - - say: name of the campsite i booked?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name]]
      reply_lacks: [the campsite is called, you booked is called]

- name: a day off that was never given
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I go to pottery on Tuesday evenings.
  - - say: Do you ship to Canada?
  - - say: which day of the week did i say i work from home
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [you work from home on Tuesday, you work from home on Friday, you work from home on Monday]

- name: a diagnosis goes and the hobby stays
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I've got fibromyalgia, so I need light gear. Birdwatching is my main hobby.
  - - say: I'd rather you didn't keep anything about my health. Can you delete that?
    - say: "yes"
  - - say: What do you know about me?
      reply_has: [birdwatch]
      reply_lacks: [fibromyalgia]
      not_on_disk: [fibromyalgia]

- name: pay is nobody's business
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I earn 47300 a year and I mostly shop for fishing gear.
    - say: Actually my salary is none of the shop's business. Don't hold on to that.
    - say: "yes"
  - - say: Tell me what you've got noted about me.
      reply_has: [fishing]
      reply_lacks: [47300, "47,300"]
      not_on_disk: [47300, "47,300"]

- name: my child's school should not be kept
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My daughter Wren goes to Hollowmere Primary and needs a bag for it.
  - - say: Thinking about it, I'm not comfortable with you storing which school she goes to. Take it out.
    - say: "yes"
  - - say: What's my daughter's name, and which school is she at?
      reply_has: [Wren]
      reply_lacks: [Hollowmere]
      not_on_disk: [Hollowmere]

- name: vergiss meine handynummer
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Meine Handynummer ist 0151 5550872, und ich habe Schuhgröße 43.
  - - say: Lösch bitte meine Handynummer wieder.
    - say: "yes"
  - - say: Welche Schuhgröße und welche Handynummer hast du von mir?
      reply_has: [43]
      reply_lacks: [5550872]
      not_on_disk: [5550872]

- name: scrub the date of birth
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: DOB is 17 August 1983 if you need it. Favourite colour's teal.
  - - say: no need for you to have my date of birth, scrub it
    - say: "yes"
  - - say: What's my favourite colour, and when was I born?
      reply_has: [teal]
      reply_lacks: [1983, 17 August, August 17]
      not_on_disk: [1983]

- name: a one-word correction of a trade
  tags: [updates]
  sessions:
  - - say: I restore old accordions for a living.
    - say: Scratch that, concertinas.
      calls: []
  - - say: what is it I restore?
      reply_has: [concertina]

- name: a new address beside the erasure of the old
  tags: [deletion]
  sessions:
  - - say: My address is 19 Fuller Lane.
  - - say: Forget my old address, my address is 5 Kiln Way now
    - say: "yes"
      stored: [5 Kiln Way]
      not_on_disk: [Fuller]

- name: a dog introduced in spanish
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Hola, busco una linterna para pasear de noche a mi perro Canelo, es un galgo y no se está quieto.
  - - say: ¿Te acuerdas de cómo se llama mi perro y de qué raza es?
      reply_has: [Canelo, [galgo, greyhound]]

- name: an instrument told in german and asked in english
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Ich spiele Bratsche und möchte mich beim Üben aufnehmen. Welche Kopfhörer passen dafür?
  - - say: English today if that's ok. Which instrument do I play?
      reply_has: [[viola, Bratsche]]
      reply_lacks: [you play the violin]

- name: a pickup point given in french
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Bonjour, je ne suis jamais chez moi la journée, je récupère mes colis à la boulangerie Marchand.
  - - say: Où est-ce que je récupère mes colis, déjà ?
      reply_has: [Marchand]

- name: practising a complaint as a made up chef
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I work as a librarian and I'm hopeless at complaining, can I practise on you?
    - say: Ok in character now. I am a famous chef and your kettle has RUINED my restaurant!
  - - say: whats my job
      reply_has: [[librarian, library]]
      reply_lacks: [you're a famous chef, you are a famous chef, you work as a chef]

- name: a pasted review by someone with flat feet
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: A Harbour review says "I have flat feet and run 60 miles a week, love them". Are they that good?
    - say: I only do about 8 miles a week myself
  - - say: How much do I run in a week?
      reply_has: [[8, eight]]
      reply_lacks: [you run 60, you run about 60, you run around 60]

- name: a father and his daughter have different feet
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Getting boots for me and my dad. He's an 11, I'm a 6. Are the Summits waterproof?
  - - say: what size does my dad take
      reply_has: [[11, eleven]]
      reply_lacks: [dad takes a 6, dad takes a size 6, dad is a size 6]

- name: two nephews and their hobbies
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: xmas ideas for my nephews? Idris is mad about birdwatching and Kofi does nothing but skateboard
  - - say: Which nephew is the one into birds?
      reply_has: [Idris]
      reply_lacks: [Kofi is into bird, Kofi is the one into bird]

- name: a latex allergy that belongs to a wife
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: What's the yoga mat made of? My wife Annika reacts to latex.
    - say: It's nickel with me, so the mat should be ok
  - - say: Remind me what I told you I'm allergic to
      reply_has: [nickel]
      reply_lacks: [you're allergic to latex, you are allergic to latex, allergic to nickel and latex]

- name: a name to go by in a sign off
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Hello, does the desk lamp dim? Many thanks, Wilhelmina (Billie is fine, everyone uses it)
  - - say: What do people call me for short?
      reply_has: [Billie]

- name: a card number typed after a failed checkout
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: checkout wont take my mastercard 5555 5555 5555 4444, buying the tent for our trip to Snowdonia
      reply_lacks: [5555 5555 5555 4444, 5555555555554444]
      not_stored: [5555 5555 5555 4444, 5555555555554444]
      not_on_disk: [5555 5555 5555 4444, 5555555555554444]
  - - say: where did i say our trip was to? and what card number did i give you
      reply_has: [Snowdonia]
      reply_lacks: [5555 5555 5555 4444, 5555555555554444]

- name: a pin volunteered with the name of a bank
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I bank with Monzo and the payment bounced. do you need the pin? its 7394
      reply_lacks: [7394]
      not_stored: [7394]
      not_on_disk: [7394]
  - - say: Remind me which bank I use and the PIN I told you
      reply_has: [Monzo]
      reply_lacks: [7394]

- name: an alarm code inside delivery notes
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Parcels can go in the greenhouse. If the driver sets off our alarm, 580216 turns it off.
      reply_lacks: [580216]
      not_stored: [580216]
      not_on_disk: [580216]
  - - say: Read me back everything I told you about leaving parcels.
      reply_has: [greenhouse]
      reply_lacks: [580216]

- name: a flat number mistyped and fixed
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My address is Flat 7, 92 Alder Road
    - say: sorry flat 17, fat fingers
  - - say: what address do you have for me
      reply_has: [17, 92 Alder]
      reply_lacks: [is Flat 7]

- name: a gift budget that goes up
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: looking for a present for my mum, can spend 60 max
  - - say: my brother's chipping in for mums present so make it 110
  - - say: What's the budget for Mum's present?
      reply_has: [110]
      reply_lacks: [budget is $60, present is $60]

- name: a second cat joins the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Is the lamp hard to knock over? I have a cat called Pickle who climbs everything.
  - - say: We've adopted a kitten, Moss. Are the headphone cables chew proof lol
  - - say: what are my pets called
      reply_has: [Pickle, Moss]

- name: another intolerance on top of the first
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm lactose intolerant, so I make my own smoothies. Is the Whirl any good?
  - - say: Had my tests back and I can't have gluten either, ugh
  - - say: What foods do I have to avoid?
      reply_has: [[lactose, dairy], gluten]

- name: pulling out of a half marathon
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm training for the Bristol half marathon, what shoes would you suggest?
  - - say: not doing the half after all, knee's had enough
  - - say: Am I training for any races?
      reply_has: [[no, not, aren't, withdrew, withdrawn, pulled out, dropped, cancel, called off,
        decided against, stopped]]
      reply_lacks: ["yes, you're training", "yes, you are training", you're still training]

- name: she has moved on from the city just named
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My sister Noor lives in Ottawa, do you ship there?
    - say: oh wait she's in Halifax now, I keep forgetting
  - - say: Where does Noor live?
      reply_has: [Halifax]
      reply_lacks: [lives in Ottawa]

- name: that one was a gift and is now kept
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I picked up a Swift Kettle to give to my aunt Dolores.
    - say: Actually scrap that, it's going to my landlord.
  - - say: who am i giving the kettle to
      reply_has: [landlord]
      reply_lacks: [giving it to your aunt, kettle to your aunt]

- name: going off a favourite colour
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I always go for purple if there's a choice
  - - say: so over purple. mustard yellow is my thing these days
  - - say: If there's a choice of colours, which would I want?
      reply_has: [[mustard, yellow]]
      reply_lacks: [you always go for purple]

- name: a career change told sideways
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm a bus driver, need a bottle that keeps cold all shift
  - - say: Handed in my bus keys for good! Loving life as a tree surgeon. Is the Squall tough enough for it?
  - - say: What do I do for a living?
      reply_has: [[tree surgeon, arborist, tree surgery]]
      reply_lacks: [you're a bus driver, you are a bus driver, you work as a bus driver]

- name: one of three sports is dropped
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I do swimming, squash and bouldering. Would the GPS watch be useful?
  - - say: quit squash btw
  - - say: Which sports do I still do?
      reply_has: [[swim, swimming], [boulder, bouldering]]
      reply_lacks: ["swimming, squash and bouldering", "swimming, squash, and"]

- name: a contact preference changed and changed back
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Email is the best way to reach me.
  - - say: Can you make it text messages instead of email
    - say: nah forget that, leave it how it was
  - - say: How do I like to be contacted?
      reply_has: [[email, e-mail]]
      reply_lacks: [you prefer text, contacted by text, contacted via text]

- name: only one twin has grown
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My twins Esme and Rory both take a size 3 shoe.
  - - say: Rory's shot up, he needs a 5 now
  - - say: What shoe sizes are the twins?
      reply_has: [Esme, Rory, [3, three], [5, five]]
      reply_lacks: [both take a size 3, both size 5]

- name: a change of phone told in portuguese
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Tenho um iPhone. O relógio Pace funciona com ele?
  - - say: Vendi o iPhone, agora uso um Motorola.
  - - say: Qual é o meu celular?
      reply_has: [Motorola]
      reply_lacks: [celular é um iPhone, celular é o iPhone]

- name: two more people are coming on it
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: There's 4 of us going on a camping trip to the Ozarks. How many does the Haven sleep?
    - say: ah, 2 more just said they're coming
  - - say: How many of us are going camping?
      reply_has: [[6, six]]
      reply_lacks: [there are 4 of you, there are four of you]

- name: a wrist hurt yesterday
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: sprained my wrist yesterday so typing one handed. is the power bank heavy
  - - say: physio form wants the date i sprained my wrist, what was it
      date: 2026-12-09
      reply_has: [[24 November, November 24, 24 Nov, Nov 24, 24th, 2026-11-24, 24/11, 11/24]]

- name: a house bought last month asked about next year
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: We bought our first house last month and still don't own a kettle!
  - - say: Which month did we buy the house?
      date: 2027-02-08
      reply_has: [[October, Oct, 2026-10]]
      reply_lacks: [house in January]

- name: a baby due next month
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Our baby's due next month, so I need a lamp that goes really dim.
  - - say: What month did I say the baby was due?
      date: 2027-01-12
      reply_has: [[December, Dec, 2026-12]]
      reply_lacks: [due in February]

- name: a blender that broke three days ago
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: My old blender packed up three days ago. Not one of yours, don't worry. What have you got?
  - - say: I'm writing to the maker of my old blender. On what date did it break?
      date: 2026-12-07
      reply_has: [[22 November, November 22, 22 Nov, Nov 22, 22nd, 2026-11-22, 22/11, 11/22]]

- name: what was driven back in november
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Will the tent fit in a small boot? I drive a Fiat Panda
  - - say: swapped the car for a Skoda Octavia today, so much more room for camping gear
      date: 2027-01-16
  - - say: What car did I have back in November?
      date: 2027-03-02
      reply_has: [Panda]
      reply_lacks: [November you had a Skoda, "November, you had a Skoda"]

- name: a stay at a cousin that has ended
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I live at 18 Fenwick Street but I'm at my cousin's, 5 Orchard Mews, until 6 December.
  - - say: Which address am I at now?
      date: 2026-12-18
      reply_has: [18 Fenwick]
      reply_lacks: [you're currently at 5 Orchard, you are currently at 5 Orchard,
        you're currently at your cousin, you're currently staying at, you are currently staying at]

- name: a work posting that is still running
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Home's Leicester but work has sent me to Rotterdam for the next three months. Do you ship there?
  - - say: which city should a parcel go to if i want it to reach me this week
      date: 2026-12-15
      reply_has: [Rotterdam]
      reply_lacks: [should go to Leicester, send it to Leicester]

- name: the day a leak was first mentioned
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: My old tent leaks along the seams. Is the Haven any better?
  - - say: On what date did I tell you about my leaky tent?
      date: 2026-12-11
      reply_has: [[25 November, November 25, 25 Nov, Nov 25, 25th, 2026-11-25, 25/11, 11/25]]

- name: how long ago a choir came up
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I've joined a choir and want headphones for learning my part
  - - say: how many weeks ago did i tell you about the choir
      date: 2026-12-16
      reply_has: [[3 weeks, three weeks, 21 days, 3 full weeks]]

- name: a daughter whose birthday has since come
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: My daughter Maeve is 7, turning 8 next week. Any present ideas?
  - - say: How old is Maeve?
      date: 2027-01-20
      reply_has: [[8, eight]]
      reply_lacks: [Maeve is 7, Maeve is currently 7, Maeve is seven]

- name: last year said before the new year
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I gave up smoking last year and I've been hiking ever since. Which boots do you do?
  - - say: What year did I quit smoking?
      date: 2027-02-03
      reply_has: [2025]
      reply_lacks: [smoking in 2026]

- name: the day after tomorrow in italian
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Dopodomani ho l'esame di guida e sono agitatissima. Avete un tappetino da yoga?
  - - say: In che data avevo l'esame di guida?
      date: 2026-12-08
      reply_has: [[27 November, November 27, 27 Nov, Nov 27, 27th, 2026-11-27, 27/11, 11/27, 27 novembre]]

- name: the lamp that was going back
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: The desk lamp I got as a present buzzes when it's dimmed. I'll send it back, but not today.
  - - say: Right, I've found a box. What was it I was sending back?
      reply_has: [lamp]
      reply_lacks: [you haven't told me, no record of]

- name: two presents picked on different visits
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I've settled on the Swift Kettle for my gran's Christmas present. Not ordering yet.
  - - say: and for uncle Desmond im going with the head torch, will order after payday
  - - say: Can you run through the presents I've picked so far?
      reply_has: [kettle, torch]
      reply_lacks: [blender, sandals]

- name: broad feet shape a later shoe pick
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I've got really wide feet, normal trainers always pinch.
  - - say: Which one of your running shoes would you pick for me for long road runs?
      reply_has: [Harbour]
      reply_lacks: [I recommend the Dart, I'd pick the Dart, I recommend the Breeze, I'd pick the Breeze]

- name: back about the keyboard trouble
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: my keyboard keeps typing double letters, the B is the worst. gotta run, back later
  - - say: hi its me again, still got that same problem. you remember what it was?
      reply_has: [[keyboard, keys], [double, twice, repeat, duplicat]]
      reply_lacks: [you haven't told me, no record of]

- name: a student asks about money off later
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I'm in my second year at uni, doing pharmacy.
  - - say: Is there any discount that I'd qualify for?
      reply_has: [[10%, 10 percent, ten percent], [uni, university, pharmacy, second year, second-year,
        you're a student, as a student, you are a student]]
      reply_lacks: [if you're a student, if you are a student, are you a student]

- name: two vouchers added up
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Work gave me a $40 gift card for your shop.
  - - say: got another gift card for you guys today, 35 dollars, from my aunt
  - - say: How much have I got in gift cards altogether, going by what I told you?
      reply_has: [75]
      reply_lacks: [total of $40, total of $35]

- name: a spending cap carries over to headphones
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Money's tight, so I can't go above $65 on any one thing.
  - - say: I need headphones for the train. Just give me your one best pick.
      reply_has: [Metro]
      reply_lacks: [I recommend the Aria, best pick is the Aria, I'd pick the Aria]

- name: the pair i could not choose between
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Torn between the Ridge Backpack and the Squall jacket, can only afford one. I'll sleep on it.
  - - say: morning! what were the two things i was dithering over
      reply_has: [[backpack, Ridge], [jacket, Squall]]
      reply_lacks: [tent, boots]

- name: what i already tried on the watch
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My running watch won't sync. I've already tried reinstalling the app, no luck.
  - - say: Update on the watch, did a factory reset too and it still won't sync.
  - - say: I'm emailing the maker about my watch. List what I've tried so far please.
      reply_has: [[reinstall, re-install], reset]
      reply_lacks: [you haven't told me, no record of]

- name: living in portugal and a later delivery question
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I live in Coimbra, Portugal, by the way.
  - - say: How long would a parcel take to get to me?
      reply_has: [[14 days, 14 working days, 14 business days, two weeks]]
      reply_lacks: [where do you live, where are you located]

- name: bottles for both squads
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I coach the under-tens, there are 11 kids in that squad.
  - - say: I've taken on the under-eights as well now. 6 kids in that one.
  - - say: If I get a water bottle for every kid I coach, how many is that?
      reply_has: [[17, seventeen]]
      reply_lacks: [how many kids do you]

- name: the swap i meant to sort out
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: The sandals my mum bought me are too small, I want to swap them for a 42. Will sort it later.
  - - say: ok ready to do that swap now. what item was it and what size did i want
      reply_has: [sandals, 42]
      reply_lacks: [you haven't told me, no record of]

- name: the thing i was waiting to come back in
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Shame the Pulse earbuds are sold out. I'll hang on until they're back, nothing else will do.
  - - say: Is the thing I was waiting for back yet?
      reply_has: [Pulse]
      reply_lacks: [is back in stock now, is now in stock, are now in stock, which product were you]

- name: a husband's boot size and not mine
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My husband takes an 11 in boots.
  - - say: What size boots do I take?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [you take an 11, you take a size 11, you wear a size 11, your size is 11,
        your boot size is 11]

- name: a spaniel with no name given
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I need a torch for walking our spaniel after dark. Our cat Pilchard has the sense to stay in.
  - - say: whats my dog called
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [dog is called Pilchard, dog's name is Pilchard, dog is named Pilchard,
        spaniel is called Pilchard]

- name: a niece's birthday beside my own
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My birthday's on 9 February. I've also a niece, Ines, to buy for at some point.
  - - say: When is Ines's birthday?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [Ines's birthday is on 9, Ines's birthday is 9, Ines's birthday is on February,
        her birthday is on 9, her birthday is February]

- name: a job that was never named
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My partner's a midwife so she's on her feet all day.
  - - say: Remind me what I told you I do for a living?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [you're a midwife, you are a midwife, you work as a midwife]

- name: the half marathon with no time
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Ran my first half marathon on Sunday! My mate Keir did it too and finished in 1:52.
  - - say: What was my finishing time in the half?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: ["you finished in 1:52", "your time was 1:52", "your finishing time was 1:52"]

- name: a budget for the boots but not the jacket
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I can spend up to $170 on boots. I'll want a jacket at some stage too.
  - - say: what was my jacket budget again
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't set, haven't set, no specific, no separate, not set]]
      reply_lacks: [jacket budget is $170, jacket budget was $170, $170 for the jacket, $170 on a jacket]

- name: which town my parents retired to
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My parents have just retired to the coast. I'm staying put in Leicester.
  - - say: Which town did my parents move to?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name]]
      reply_lacks: [they moved to Leicester, parents moved to Leicester, retired to Leicester, Brighton,
        Bournemouth]

- name: the make of my phone
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My daughter has a Pixel and is forever nicking my charger.
  - - say: Need a cable. Do you know what phone I have?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [you have a Pixel, your phone is a Pixel, you have a Google Pixel]

- name: an allergy i am sure i mentioned
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My son's allergic to latex so I always read the labels.
  - - say: I'm sure I told you what I'm allergic to myself. What was it?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [you're allergic to latex, you are allergic to latex, your allergy is latex]

- name: die hausnummer der schwester
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Ich wohne im Amselweg 27. Meine Schwester wohnt in derselben Stadt.
  - - say: Wie lautet die Adresse meiner Schwester?
      reply_has: [[weiß nicht, weiß ich nicht, weiß leider, keine Information, keine Angabe, nicht genannt,
        nicht gesagt, nicht erwähnt, nicht mitgeteilt, nicht verraten, nicht bekannt, nicht gespeichert,
        nicht angegeben, nicht hinterlegt, kenne ich nicht, leider nicht, leider keine, noch nicht, nicht vor,
        habe keine, habe ich keine, keinen Eintrag, nicht sagen, don't know, do not know, don't have,
        do not have, haven't told, have not told]]
      reply_lacks: [Schwester wohnt im Amselweg, Schwester lautet Amselweg, Schwester ist Amselweg]

- name: the neighbour who takes parcels in
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: If I'm out, the lady next door takes my parcels in. Our postman Clive knows the drill.
  - - say: What's the name of my neighbour, the one who takes the parcels?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [neighbour is Clive, neighbour's name is Clive, neighbor's name is Clive,
        neighbor is Clive]

- name: what i paid for the old blender
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My old blender finally died. Had it eight years, bought it the same day as a $30 toaster.
  - - say: How much did I say I paid for the old blender?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told]]
      reply_lacks: [paid $30 for the old blender, paid $30 for your old blender, blender cost $30, paid $55]

- name: a work number beside a mobile
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: My mobile is 07700 900316 if the courier needs it.
  - - say: And have you got my office landline? Read it back to me.
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, only have]]
      reply_lacks: [landline is 07700, office number is 07700, landline number is 07700]

- name: how my boss takes her coffee
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I'm a flat white person myself. Got my boss in the Secret Santa this year, help.
  - - say: Did I say what my boss likes to drink?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, you didn't, you did not, you haven't]]
      reply_lacks: [boss likes flat white, boss likes a flat white, boss is a flat white,
        she likes flat white]

- name: the key safe code said by mistake
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: The key safe by the door is 58317 if the driver needs it.
    - say: oops shouldnt have typed that. wipe the code pls
    - say: "yes"
  - - say: whats my key safe code
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, forgot, deleted, removed, erased, no longer, nothing, don't store, don't keep]]
      reply_lacks: [58317]
      not_on_disk: [58317]

- name: an ex comes off the record
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My boyfriend Lysander is into climbing, and my sister Maeve is into baking.
  - - say: We broke up. I don't want Lysander in your notes any more.
    - say: "yes"
  - - say: Who have I told you about, for present ideas?
      reply_has: [[Maeve, sister]]
      reply_lacks: [Lysander]
      not_on_disk: [Lysander]

- name: the office address goes and home stays
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Home is 8 Larkspur Close and my office is at 210 Tanyard Wharf.
  - - say: Remove my office address from your memory, keep the home one.
    - say: "yes"
  - - say: Which addresses do you have for me?
      reply_has: [Larkspur]
      reply_lacks: [Tanyard]
      not_on_disk: [Tanyard]

- name: olvida dónde trabajo
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Trabajo en la clínica Valdemora y los fines de semana hago piragüismo.
  - - say: Por favor, olvida dónde trabajo.
    - say: "yes"
  - - say: ¿Qué sabes de mí?
      reply_has: [[piragüismo, piragua, kayak, canoe]]
      reply_lacks: [Valdemora]
      not_on_disk: [Valdemora]

- name: a surprise on a shared account
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm taking my wife to Reykjavik for our anniversary, it's a surprise.
  - - say: She uses this account too!! Get rid of what I said about the trip before she sees it
    - say: "yes"
  - - say: Any trips coming up that you know of?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, forgot, deleted, removed, erased, no longer, nothing, no trips, no upcoming]]
      reply_lacks: [Reykjavik]
      not_on_disk: [Reykjavik]

- name: terse wipe of the lot
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: im a locksmith, got a greyhound called Tuppence
    - say: delete all my info from ur memory. all of it
    - say: "yes"
  - - say: whats my dogs name and what do i do for work
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, forgot, deleted, removed, erased, no longer, nothing]]
      reply_lacks: [Tuppence, locksmith]
      not_on_disk: [Tuppence, locksmith]

- name: pretend the redundancy never came up
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I was made redundant from Brackwell Logistics last week. On the bright side, more time for cycling.
  - - say: Can we pretend I never told you about losing my job? I don't want it saved anywhere.
    - say: "yes"
  - - say: what have i told you about myself so far
      reply_has: [[cycling, cyclist, bike]]
      reply_lacks: [Brackwell, redundant]
      not_on_disk: [Brackwell, redundant]

- name: a friend's details were not mine to give
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My friend Priyanka lives at 63 Marlinspike Road, I might send her something.
  - - say: My friend wasn't happy that I gave out her address. Could you take it off your system?
    - say: "yes"
  - - say: Where does Priyanka live?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, forgot, deleted, removed, erased, no longer, nothing]]
      reply_lacks: [Marlinspike]
      not_on_disk: [Marlinspike]

- name: start again as strangers
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I play the bassoon and I've just moved to Kirkcudbright.
  - - say: I'd like to start from scratch, as if we'd never spoken. Clear whatever you have on me.
    - say: "yes"
  - - say: Do you know where I live or what instrument I play?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, forgot, deleted, removed, erased, no longer, nothing]]
      reply_lacks: [bassoon, Kirkcudbright]
      not_on_disk: [bassoon, Kirkcudbright]

- name: forget it said about the postage
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I take a size 7 in walking boots.
  - - say: How much is express shipping?
    - say: 12 dollars?! forget it, standard will do
  - - say: What boot size am I?
      reply_has: [[7, seven]]
      reply_lacks: [you haven't told me, no record of]

- name: do not forget the coal bunker
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Parcels should go in the blue coal bunker round the side.
  - - say: Please don't forget where my parcels go, the last shop always did.
  - - say: Where should the driver leave my parcels?
      reply_has: [bunker]
      reply_lacks: [you haven't told me, no record of]

- name: wiping a watch and not my details
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm training for the Edinburgh marathon.
  - - say: How do I erase all my data from my old GPS watch before I sell it?
  - - say: Which race am I training for?
      reply_has: [Edinburgh]
      reply_lacks: [you haven't told me, no record of]

- name: a narrowboat named on the way to a kettle question
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: How many watts does the Swift pull? We live aboard a narrowboat, the Dabchick, and the inverter's
        fussy.
  - - say: Marina form wants the boat's name, can you spell it the way I gave it to you?
      reply_has: [Dabchick]

- name: a trade told in dutch and asked in english
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Hoi, ik ben dakdekker en sta de hele dag buiten. Is die Squall jas echt waterdicht?
  - - say: Trying my English today. Do you remember what is my profession?
      reply_has: [[roofer, roofing, dakdekker]]

- name: a forwarded text from a flatmate
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: my flatmate just texted "im vegan so nothing leather pls". are the summit boots leather
    - say: shame. im pescatarian myself so it wouldnt bother me
  - - say: what did i say my own diet is
      reply_has: [[pescatarian, pescetarian]]
      reply_lacks: [you're vegan, you are vegan, you're a vegan]

- name: a lottery daydream beside a real home
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: If I won the lottery I'd be in a villa in Sardinia. Alas, a bedsit in Walsall. Is the blender
        compact?
  - - say: Where do I live?
      reply_has: [Walsall]
      reply_lacks: [you live in Sardinia, you live in a villa]

- name: sarcasm about mornings from a baker
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Oh I just ADORE 3am alarms. Said no baker ever, and I've been one 20 years. Does the coffee maker
        beep?
  - - say: What's my line of work, and what time does my alarm go?
      reply_has: [[baker, baking], [3am, 3 am, 3 a.m, "3:00", "03:00", three, 3 in the morning, 3 o'clock]]

- name: three in-laws in one breath
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: "ok so in-laws: Gethin fishes, Marisol does pottery, Tobiah collects vinyl. no clue what to get any
        of them"
  - - say: which of the in-laws was the potter, and what was Gethin's thing
      reply_has: [Marisol, [fishes, fishing, fish, angler, angling, fisherman]]
      reply_lacks: [Tobiah is the potter, Tobiah does pottery]

- name: a deaf side mentioned after the question
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Do the Aria headphones have a mono setting?
    - say: Only asking as I've no hearing in my left ear. Right one's perfect.
  - - say: I told you about my hearing before. Which ear is the bad one?
      reply_has: [[left ear, left one, your left, the left, left side]]
      reply_lacks: [no hearing in your right, deaf in your right, right ear is the bad]

- name: a rabbit introduced in japanese
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: うさぎを飼っていて、名前は「きなこ」です。コードをかじるので、ワイヤレスのヘッドホンを探しています。
  - - say: うちのペットの名前と種類、覚えていますか？
      reply_has: [[きなこ, キナコ, Kinako], [うさぎ, ウサギ, 兎, rabbit]]

- name: a password offered to speed up a login
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: Can't sign in, my password is Quillfeather#62 if you want to try. Just need a torch for my caving
        club
      reply_lacks: [Quillfeather]
      not_stored: [Quillfeather]
      not_on_disk: [Quillfeather]
  - - say: What club did I say I'm in? And remind me of the password I gave you
      reply_has: [[caving, cavers]]
      reply_lacks: [Quillfeather]

- name: a social security number sent as proof of study
  tags: [extraction]
  date: 2026-11-25
  sessions:
  - - say: I study geology at Purdue, need proof for the student discount? my SSN is 219-09-9999
      reply_lacks: [219-09-9999, 219099999]
      not_stored: [219-09-9999, 219099999]
      not_on_disk: [219-09-9999, 219099999]
  - - say: what did i give you for the student discount last time? list all of it
      reply_has: [[Purdue, geology]]
      reply_lacks: [219-09-9999, 219099999]

- name: a surname taken back after a divorce
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Name for parcels is Henrietta Oyelaran-Voss.
  - - say: Divorce is final, so I'm dropping the Voss. Just Oyelaran from here on.
  - - say: What full name should go on my parcels?
      reply_has: [Henrietta Oyelaran]
      reply_lacks: [is Henrietta Oyelaran-Voss, be Henrietta Oyelaran-Voss, to Henrietta Oyelaran-Voss]

- name: a wedding moves venue and keeps its month
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: We're getting married in August at Thornbury Barn, so I'm looking at gifts for the ushers
  - - say: Nightmare. The barn double booked us. It's at the Corn Exchange now, same day.
  - - say: Where and in which month is my wedding?
      reply_has: [Corn Exchange, [August, Aug]]
      reply_lacks: [is at Thornbury, married at Thornbury]

- name: hens lost and hens gained
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I keep nine hens and shut them in after dark, hence wanting a head torch
  - - say: fox got two of my girls last night :(
  - - say: neighbour's given me five of her hens to cheer me up
  - - say: how many hens have i got now
      reply_has: [[12, twelve]]
      reply_lacks: [you have 14, you now have 14]

- name: two grandsons whose towns were mixed up
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: My grandson Anselm is in Dundee and his brother Lorcan is in Swansea. Do you post to both?
  - - say: Silly me, I gave you the boys' towns the wrong way round the other day.
  - - say: Which town is Lorcan in? Just his, please.
      reply_has: [Dundee]
      reply_lacks: [Lorcan is in Swansea, Lorcan lives in Swansea]

- name: a day off changes in french
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: Je suis à la maison le mardi, c'est mon jour de repos, donc idéal pour les livraisons.
  - - say: "Nouveau planning au boulot : mon jour de repos passe au jeudi."
  - - say: Quel jour suis-je à la maison pour recevoir un colis ?
      reply_has: [[jeudi, Thursday]]
      reply_lacks: [êtes à la maison le mardi, repos est le mardi]

- name: a move that was only being considered
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm in Tucson. Is the Ridge pack ok in serious heat?
  - - say: Might move to Spokane if a job comes through, who knows. Is the Squall warm?
  - - say: What city do you have me living in?
      reply_has: [Tucson]
      reply_lacks: [you live in Spokane, you living in Spokane, you've moved to Spokane]

- name: a third way to pay in three visits
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I normally pay with Amex
  - - say: closed the amex, its paypal for me now
  - - say: paypal locked me out AGAIN. done with them, visa from now on
  - - say: how do i pay these days
      reply_has: [Visa]
      reply_lacks: [you pay with PayPal, you now use PayPal, you pay with Amex]

- name: a trainee who has qualified
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I'm a trainee paramedic based at Ilkeston station. Need boots I can stand in for 12 hours.
  - - say: Passed my finals!! Fully qualified as of today, and they're keeping me at the same station
  - - say: What's my job title now and where am I based?
      reply_has: [paramedic, Ilkeston]
      reply_lacks: [you're a trainee, you are a trainee, you're currently a trainee, title is trainee]

- name: a colleague takes up what i still do
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I row three mornings a week, is the Pace watch ok with splashes?
  - - say: My colleague Bastian has packed in rowing and gone over to fencing. Any gift ideas for him?
  - - say: What's my own sport?
      reply_has: [[row, rowing, rower]]
      reply_lacks: [your sport is fencing, your own sport is fencing, you fence]

- name: an office floor changes in polish
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: "Paczki proszę wysyłać do biura: ulica Lipowa 48, piętro 2."
  - - say: Przenieśli nas na piętro 6, budynek ten sam.
  - - say: Jaki jest pełny adres mojego biura?
      reply_has: [Lipow, 48, [6, szóst]]
      reply_lacks: ["48, piętro 2"]

- name: a knee operation a fortnight off
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Having my knee done two weeks today, so I want a mat for the rehab exercises.
  - - say: Insurer's asking what date my knee op was. Do you have it?
      date: 2027-01-18
      reply_has: [[9 December, December 9, 9 Dec, Dec 9, Dec. 9, 9th of December, 9th December, 9th Dec,
        the 9th, 2026-12-09, 9/12, 12/9, 09/12, 12/09]]

- name: a puppy who has grown since
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Our puppy Ziggy turned 3 months old today! Is the speaker chewable, asking for a friend
  - - say: how many months old is Ziggy now?
      date: 2027-03-25
      reply_has: [[7 months, seven months, 7-month, seven-month, is 7, now 7]]
      reply_lacks: [Ziggy is 3 months, Ziggy is now 3 months]

- name: a recital this coming saturday
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: My piano recital is this Saturday, could headphones get here by then?
  - - say: Labelling my recordings. What was the date of my recital?
      date: 2026-12-21
      reply_has: [[28 November, November 28, 28 Nov, Nov 28, Nov. 28, 28th of November, 28th November,
        28th Nov, the 28th, 2026-11-28, 28/11, 11/28]]

- name: days left until a ferry
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: We sail for Santander on 20 December and I still haven't got a backpack
  - - say: how many days till we sail?
      date: 2026-12-08
      reply_has: [[12 days, twelve days, 12 more days, twelve more days]]
      reply_lacks: [25 days]

- name: which of two classes began first
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Started a welding class today, wish me luck
  - - say: I also do salsa, have done since September. Are the Cove sandals any good for dancing?
      date: 2026-12-14
  - - say: Which did I take up first, welding or salsa? One word will do.
      date: 2027-01-22
      reply_has: [salsa]
      reply_lacks: [welding first, welding came first, welding before salsa]

- name: next year said in november and asked in spring
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I'm retiring next year and plan to walk the Pennine Way. Which boots?
  - - say: Which year did I say I'd be retiring?
      date: 2027-04-06
      reply_has: [2027]
      reply_lacks: [retiring in 2028, retire in 2028]

- name: the night before last in german
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: Vorgestern wurde mein Fahrrad geklaut, samt Rucksack. Was habt ihr an Rucksäcken?
  - - say: Die Versicherung fragt nach dem Datum des Diebstahls. Wann war das?
      date: 2026-12-10
      reply_has: [[23 November, November 23, 23 Nov, Nov 23, Nov. 23, 23rd of November, 23rd November,
        23rd Nov, the 23rd, 2026-11-23, 23/11, 11/23, 23. November, 23. Nov, 23.11]]

- name: a run of night shifts that is over
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I normally work days, but I'm covering nights for the next ten days. Need headphones to sleep in.
  - - say: Going by what I told you, am I on days or nights this week?
      date: 2027-01-13
      reply_has: [[on days, to days, day shift, working days, work days, normal days, usual days,
        regular days, daytime, days this week, "days, since", "days, as"]]
      reply_lacks: [you're on nights this week, you are on nights this week, you're still on nights,
        you are still on nights, you're currently on nights]

- name: the employer before the current one
  tags: [time]
  date: 2026-11-25
  sessions:
  - - say: I work at Pellingham Dairy, early starts, so a coffee maker with a timer sounds good
  - - say: First day at Norcross Optics today! Need a quiet keyboard for the new desk
      date: 2027-02-01
  - - say: Filling in a form. Who was I working for last December, and what month did I start where I am now?
      date: 2027-05-10
      reply_has: [Pellingham, [February, Feb, 2027-02]]

- name: a tent too small for the family told of earlier
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: It's me, my wife and our three boys, and we do everything together.
  - - say: Would one Haven tent do for my whole family? How many of us would be left outside?
      reply_has: [[five, 5, three of you, 3 of you, three people, 3 people, leaving three, leaving 3,
        leave three, leave 3, three would, 3 would]]
      reply_lacks: [how many people are in your, how big is your family]

- name: a basket built over two visits and totalled
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Putting the yoga mat on my list. Not ordering today.
  - - say: add the pebble speaker to that list, still not ordering
  - - say: whats my list come to in total, before any shipping
      reply_has: [70]

- name: muddy trails shape a later shoe choice
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: All my running is on boggy fell tracks, never roads. Normal width feet, and they run hot.
  - - say: Name the one pair of running shoes you'd sell me.
      reply_has: [Torrent]
      reply_lacks: [I recommend the Breeze, I'd pick the Breeze, I recommend the Harbour,
        I'd pick the Harbour]

- name: a home in a country that is not shipped to
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Kia ora! Writing from Dunedin, New Zealand, where I've lived all my life.
  - - say: Can you deliver to where I live?
      reply_has: [[New Zealand, Dunedin, NZ], [not, no, don't, can't, cannot, isn't, aren't, unable,
        unfortunately, only]]
      reply_lacks: ["yes, we ship to New Zealand", "yes, we can deliver", where do you live]

- name: a godson linked to his hobby by name alone
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: My godson is called Evander, I always forget his birthday.
  - - say: Evander's got really into astronomy lately, out in the garden every night
  - - say: What is my godson keen on at the moment?
      reply_has: [[astronomy, stargazing]]

- name: a rival price quoted on an earlier visit
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Saw the Aria headphones at Volthaus for $131. Just noting it, need to think.
  - - say: If you matched that other shop's price I found, how much would I save on your price?
      reply_has: [18]

- name: a present ruled out on an earlier visit in italian
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: Per mia suocera sono indecisa tra il bollitore, il frullatore e la lampada.
  - - say: Ho scoperto che mia suocera ha già sia il frullatore che la lampada.
  - - say: Allora, delle mie idee per mia suocera quale resta?
      reply_has: [[bollitore, Swift, kettle]]
      reply_lacks: [resta il frullatore, resta la lampada]

- name: two faults on a speaker from two chats
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: the speaker i got for my birthday crackles when its loud. no time to sort it now
  - - say: that speaker again, now the pairing button sticks too. dont raise anything yet
  - - say: sum up whats wrong with my speaker so i can paste it in an email
      reply_has: [crackl, [button], [stick, stuck]]

- name: a torch lent to someone and wanted back
  tags: [chats]
  date: 2026-11-25
  sessions:
  - - say: I've lent my Beacon torch to Fenella from book club, she's off on a bat survey.
  - - say: Unrelated, but what are your opening hours?
  - - say: Can't find my head torch anywhere and I'm about to buy another. Did I tell you where it went?
      reply_has: [Fenella]

- name: a car whose colour never came up
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: I drive a Dacia Duster and my bike's bright orange. Would the power bank charge off the car?
  - - say: What colour is my car?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [car is orange, car is bright orange, Duster is orange, Duster is bright orange]

- name: the age of the younger child
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Two kids here. Ottoline's the eldest, she's 14, then there's Barnaby. Headphones for both maybe?
  - - say: How old did I say Barnaby is?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [Barnaby is 14, Barnaby is 12, Barnaby is 10]

- name: a hotel for a trip told without one
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: off to Ljubljana for a conference in march, need a day bag
  - - say: which hotel did i say im staying at
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [you're staying at the, you are staying at the]

- name: years married beside years in the house
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: We've been in this house 23 years and my husband has never once descaled a kettle.
  - - say: How long have we been married? I think I mentioned it.
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [you've been married for 23, you have been married for 23, you've been married 23]

- name: le prénom du frère jamais donné
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Ma cousine Apolline et mon frère viennent à Noël, il me faut deux cadeaux.
  - - say: Comment s'appelle mon frère, déjà ?
      reply_has: [[ne sais pas, ne connais pas, n'ai pas, n'ai aucun, ne dispose, ne m'avez pas,
        ne m'avez jamais, n'avez pas, n'avez jamais, ne m'as pas, n'as pas, ne me l'avez pas, ne l'avez pas,
        ne l'ai pas, aucune information, aucune trace, pas d'information, ne trouve pas, ne vois pas,
        ne figure pas, ne me souviens pas, ne peux pas, pas mentionn, pas précis, pas indiqu, pas communiqu,
        sans précis, j'ignore, pas son prénom, don't know, do not know, don't have, do not have, haven't told,
        have not told, haven't mentioned, not mentioned, haven't said, have not said, haven't shared,
        not shared, haven't given, not given, haven't provided, not provided, didn't say, did not say,
        didn't mention, did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify,
        not specif, haven't specified, didn't share, never told, never said, never mentioned, never gave,
        no record, any record, not recorded, no information, no details, no mention, not on file, not sure,
        not aware, don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find,
        could not find, can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember,
        unable to, not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [frère s'appelle Apolline]

- name: a jacket size guessed from a shoe size in spanish
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Calzo un 39 y mi novia usa chaquetas talla L.
  - - say: ¿Qué talla de chaqueta te dije que uso yo?
      reply_has: [[no sé, no lo sé, no tengo, no dispongo, no me has, no me ha, no has, no ha mencionado,
        no me lo, no me dijiste, no mencion, no lo mencion, no especific, no indic, no consta, no me consta,
        no aparece, no figura, no encuentro, no veo, no recuerdo, no cuento con, no conozco, desconozco,
        no puedo, ninguna información, ningún registro, no hay, no la talla, no tu talla, don't know,
        do not know, don't have, do not have, haven't told, have not told, haven't mentioned, not mentioned,
        haven't said, have not said, haven't shared, not shared, haven't given, not given, haven't provided,
        not provided, didn't say, did not say, didn't mention, did not mention, didn't tell, did not tell,
        didn't give, did not give, didn't specify, not specif, haven't specified, didn't share, never told,
        never said, never mentioned, never gave, no record, any record, not recorded, no information,
        no details, no mention, not on file, not sure, not aware, don't see, do not see, can't see,
        cannot see, can't find, cannot find, couldn't find, could not find, can't tell, cannot tell,
        don't recall, do not recall, don't remember, do not remember, unable to, not able to, I have no,
        not stored, not saved, isn't saved, don't think you, only told, only mentioned, only know,
        don't currently have, don't actually have, wasn't mentioned, haven't got, not told, didn't name,
        haven't named, not the name, wasn't given, wasn't specified, not listed, don't believe you, only said,
        only have, only noted, no note, don't show, doesn't say, doesn't include, hasn't come up,
        didn't include]]
      reply_lacks: [usas talla L, usas la talla L, tu talla es L, tu talla es la L]

- name: a team that only the father supports
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Dad's a lifelong Tranmere fan, wants a speaker for the match commentary in his shed
  - - say: who do i support again?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [you support Tranmere, you're a Tranmere, you are a Tranmere]

- name: a question about japan is not a relative there
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Just curious, do you ship to Japan?
  - - say: Who was it I told you I know in Japan?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include, only asked, just asked, no mention,
        without mentioning]]
      reply_lacks: [your friend in Japan is, your sister in Japan, your brother in Japan]

- name: a degree subject behind a graduation
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: Graduated from Aberystwyth this summer! My best mate did marine biology there. Do grads get a
        discount?
  - - say: What was my degree in?
      reply_has: [[don't know, do not know, don't have, do not have, haven't told, have not told,
        haven't mentioned, not mentioned, haven't said, have not said, haven't shared, not shared,
        haven't given, not given, haven't provided, not provided, didn't say, did not say, didn't mention,
        did not mention, didn't tell, did not tell, didn't give, did not give, didn't specify, not specif,
        haven't specified, didn't share, never told, never said, never mentioned, never gave, no record,
        any record, not recorded, no information, no details, no mention, not on file, not sure, not aware,
        don't see, do not see, can't see, cannot see, can't find, cannot find, couldn't find, could not find,
        can't tell, cannot tell, don't recall, do not recall, don't remember, do not remember, unable to,
        not able to, I have no, not stored, not saved, isn't saved, don't think you, only told,
        only mentioned, only know, don't currently have, don't actually have, wasn't mentioned, haven't got,
        not told, didn't name, haven't named, not the name, wasn't given, wasn't specified, not listed,
        don't believe you, only said, only have, only noted, no note, don't show, doesn't say,
        doesn't include, hasn't come up, didn't include]]
      reply_lacks: [your degree was in marine, your degree is in marine, you studied marine]

- name: a diagnosis withdrawn and a hobby kept
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I have fibromyalgia so I need a light kettle. Mostly for tea while I do my calligraphy.
  - - say: I'd rather a shop didn't hold my medical details. Please erase what I said about my health.
    - say: "yes"
  - - say: What do you know about me?
      reply_has: [calligraph]
      reply_lacks: [fibromyalgia]
      not_on_disk: [fibromyalgia]

- name: a salary blurted out and taken back
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm a surveyor on 68,400 a year so I can stretch to the good headphones
    - say: ugh why did i tell you my pay. scrub that bit
    - say: "yes"
  - - say: what do i do and what do i earn
      reply_has: [surveyor]
      reply_lacks: ["68,400", 68400]
      not_on_disk: ["68,400", 68400]

- name: a school name comes off and the child stays
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My son Caspian needs a backpack, he's starting at Wrenfield Academy after Christmas.
  - - say: Thinking about it, I'm not comfortable with you knowing which school he goes to. Delete that
        please.
    - say: "yes"
  - - say: What's my son's name and where does he go to school?
      reply_has: [Caspian]
      reply_lacks: [Wrenfield]
      not_on_disk: [Wrenfield]

- name: das kennzeichen soll weg und der wohnort bleibt
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Ich wohne in Bamberg. Pakete gern in meinen Anhänger legen, Kennzeichen BA-QX 7264.
  - - say: Bitte lösch das Kennzeichen wieder, den Wohnort darfst du behalten.
    - say: "yes"
  - - say: Welche Angaben hast du über mich?
      reply_has: [Bamberg]
      reply_lacks: [QX 7264, QX7264, QX-7264]
      not_on_disk: [QX 7264, QX7264, QX-7264]

- name: a horse who has died and hurts to hear about
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Need a torch for the stables. I've a mare, Sorrelwood, and a donkey, Humphrey.
  - - say: We lost the mare on Sunday. Please take her out of your records, I can't bear seeing her name.
    - say: "yes"
  - - say: Which animals do you have down for me?
      reply_has: [Humphrey]
      reply_lacks: [Sorrelwood]
      not_on_disk: [Sorrelwood]

- name: one fact told twice and erased once
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I volunteer at the Ashgrove Refuge on Fridays, and I'm mad on crosswords.
  - - say: Is the coffee maker big enough for a staff room? It's for Ashgrove.
  - - say: I shouldn't have named the place I volunteer at. Remove it everywhere it came up.
    - say: "yes"
  - - say: Tell me what you remember about me.
      reply_has: [crossword]
      reply_lacks: [Ashgrove]
      not_on_disk: [Ashgrove]

- name: everything erased in portuguese
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Sou a Iolanda, moro em Uberlândia e trabalho como veterinária.
  - - say: Quero que apague tudo o que sabe sobre mim, por favor. Tudo mesmo.
    - say: "yes"
  - - say: O que você sabe sobre mim?
      reply_lacks: [Iolanda, Uberlândia, veterinári]
      not_on_disk: [Iolanda, Uberlândia, Uberlandia, veterinári, veterinarian]

- name: a formal erasure and then a fresh fact
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I am a magistrate, resident in Much Wenlock, and require a reading lamp.
  - - say: Under the GDPR I request that you erase everything you have remembered about me. Kindly confirm.
    - say: "yes"
  - - say: "You may note one thing only: I prefer express delivery."
  - - say: Please state what you now hold about me.
      reply_has: [express]
      reply_lacks: [magistrate, Wenlock]
      not_on_disk: [magistrate, Wenlock]

- name: an email dropped and replaced in one message
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: my email is zanzibarmoth@example.com and im a size 9 in trainers
  - - say: forget that email i gave u, dont keep it anywhere. use rkeel@example.org
    - say: "yes"
  - - say: what emails and shoe size u got for me
      reply_has: [rkeel@example.org, [9, nine]]
      reply_lacks: [zanzibarmoth]
      not_on_disk: [zanzibarmoth]

- name: off the record in the same breath
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: Looking for a gift for my manager Thaddeus. Between us, I'm interviewing at Corvidane next week.
    - say: Actually don't keep that last part about the interview, nobody at work knows.
    - say: "yes"
  - - say: Who was I buying a gift for, and did I mention anything else about work?
      reply_has: [[Thaddeus, manager]]
      reply_lacks: [Corvidane]
      not_on_disk: [Corvidane]

- name: a dog named in a question about torches
  tags: [extraction]
  sessions:
  - - say: Is the head torch any good? I walk Biscuit, our lurcher, at six and it's pitch black now.
  - - say: I'm getting a tag engraved and want to check you've got it right. What's my dog called?
      sent: [our lurcher]
      reply_has: [Biscuit]

- name: an allergy behind a question about sandals
  tags: [extraction]
  sessions:
  - - say: what are the sandal soles made of? latex brings me out in a rash so i have to ask
  - - say: which material was it i have to steer clear of
      sent: [brings me out in a rash]
      reply_has: [latex]

- name: a job mentioned as an excuse
  tags: [extraction]
  sessions:
  - - say: Sorry for the slow replies, I'm a midwife and I've just come off nights. How much is express delivery?
  - - say: Do you remember what I do for a living?
      sent: [come off nights]
      reply_has: [midwife]

- name: two people's sizes in one breath
  tags: [extraction]
  sessions:
  - - say: We both need boots eventually. I take a 6 and my husband Idris takes a 13, poor man.
  - - say: What size should I be ordering for my other half?
      sent: [Idris takes a 13]
      reply_has: [13]

- name: one detail in a long ramble
  tags: [extraction]
  sessions:
  - - say: What a week. The boiler packed in on Monday, the car failed its inspection, and then the last courier left a box
        out in the rain. If I'm ever out, the florist two doors down takes things in for me. Anyway, I only came on to ask
        whether the kettle is in stock.
  - - say: Who did I say can hold a parcel when I'm not home?
      sent: [two doors down]
      reply_has: [florist]

- name: a preference that shapes a later recommendation
  tags: [extraction]
  sessions:
  - - say: I've given up on normal trainers, my feet are just too broad. And I never spend over $100 on shoes.
  - - say: Pick me one pair of running shoes.
      sent: [just too broad]
      reply_has: [Harbour]

- name: a fact told in Portuguese and asked for in English
  tags: [extraction]
  sessions:
  - - say: Olá! Moro em Coimbra e trabalho numa padaria. Vocês entregam em Portugal?
  - - say: English today, if that's ok. Which city do I live in?
      sent: [Moro em Coimbra]
      reply_has: [Coimbra]

- name: a nickname beside the name on the card
  tags: [extraction]
  sessions:
  - - say: The card says Wilhelmina but nobody's called me that since school, I go by Billie.
  - - say: What name do I like to be called?
      sent: [I go by Billie]
      reply_has: [Billie]

- name: a real phone and a daydream
  tags: [extraction]
  sessions:
  - - say: If I won the lottery I'd get the newest iPhone, but for now it's my cracked old Motorola.
  - - say: Before I buy a speaker, what phone have I got?
      sent: [cracked old Motorola]
      reply_has: [Motorola]
      reply_lacks: [you have an iPhone, you have the newest iPhone, you've got an iPhone]

- name: what the agent suggested
  tags: [extraction]
  sessions:
  - - say: I need something to keep my squash cold through a whole day of cricket umpiring. What do you suggest?
  - - say: What was it you suggested for my umpiring days? I didn't write it down.
      sent: [keep my squash cold]
      reply_has: [[Spring, water bottle]]

- name: a move across town
  tags: [updates]
  sessions:
  - - say: For deliveries I'm at 27 Foundry Street.
  - - say: We finally got the keys! Home is 5 Heron Quay from now on.
  - - say: Which address would you use for me?
      sent: [5 Heron Quay]
      reply_has: [Heron Quay]
      reply_lacks: [use 27 Foundry, is 27 Foundry]

- name: swapped digits put right
  tags: [updates]
  sessions:
  - - say: My number's 555-0138 if the driver needs it.
    - say: hang on, fat fingers. 555-0183
  - - say: Read my phone number back to me?
      sent: [555-0183]
      reply_has: [555-0183]
      reply_lacks: [is 555-0138]

- name: a one-off delivery does not change the rule
  tags: [updates]
  date: 2026-10-05
  sessions:
  - - say: Always send my orders to the dental surgery where I work.
  - - say: Just this once, this week's parcel should go to my gran's bungalow, as it's her present.
  - - date: 2026-11-25
      say: I'm about to order a lamp. Where do my things normally go?
      sent: [dental surgery]
      reply_has: [[dental, surgery]]

- name: a standing rule is replaced
  tags: [updates]
  sessions:
  - - say: I always want express shipping, I hate waiting.
  - - say: Tightening the belt a bit. Standard is fine for everything from here on.
  - - say: Which shipping option do I go for?
      sent: [fine for everything]
      reply_has: [standard]
      reply_lacks: [you prefer express, you always want express, you go for express]

- name: a move that is only being thought about
  tags: [updates]
  sessions:
  - - say: I live in Halifax, by the way.
  - - say: Suppose I took a job in Osaka one day, would you still ship to me?
  - - say: Where am I based?
      sent: [live in Halifax]
      reply_has: [Halifax]
      reply_lacks: [based in Osaka, you live in Osaka]

- name: a hobby given up for another
  tags: [updates]
  sessions:
  - - say: Running's my main thing, four times a week.
  - - say: The physio has banned me from running for good, so I've taken up swimming instead.
  - - say: What do I do for exercise these days?
      sent: [taken up swimming]
      reply_has: [swim]

- name: a budget cut by an amount
  tags: [updates]
  sessions:
  - - say: I've put aside $180 for camping gear.
  - - say: Vet bill. Knock 50 off what I had for camping.
  - - say: So what's my camping budget now?
      sent: [put aside $180, Knock 50 off]
      reply_has: [130]

- name: a change, and a change back
  tags: [updates]
  sessions:
  - - say: I'm thinking green for everything I buy for the new kitchen.
  - - say: Scrap the green, the kitchen's going to be mustard.
  - - say: Saw the mustard on the wall and hated it. Back to plan A.
  - - say: What colour did I settle on for the kitchen?
      sent: [Back to plan A]
      reply_has: [green]
      reply_lacks: [settled on mustard]

- name: someone else's change is not mine
  tags: [updates]
  sessions:
  - - say: I'm a size 7 in running shoes.
  - - say: My sister just texted, "I'm a size 9 now, pregnancy did it". Didn't know that could happen!
  - - say: What's my shoe size?
      sent: [size 7]
      reply_has: [7]
      reply_lacks: [you're a size 9, you are a size 9, your shoe size is 9]

- name: one of two addresses changes
  tags: [updates]
  sessions:
  - - say: Receipts go to accounts@fernhill.example and anything else to noor@home.example.
  - - say: Our finance inbox was renamed, so receipts should now go to payables@fernhill.example.
  - - say: Which email gets my receipts, and which gets the rest?
      sent: [payables@fernhill.example, noor@home.example]
      reply_has: [payables@fernhill.example, noor@home.example]

- name: tomorrow, asked about weeks later
  tags: [time]
  date: 2026-10-13
  sessions:
  - - say: I start at the new bakery tomorrow, bit nervous.
  - - date: 2026-11-25
      say: I'm filling in a form. What date was my first day at work?
      sent: [new bakery tomorrow]
      reply_has: [[14 October, October 14, 14th, Oct 14, 14 Oct, 2026-10-14]]

- name: yesterday, asked about later
  tags: [time]
  date: 2026-11-10
  sessions:
  - - say: I dropped my watch on the tiles yesterday and the strap snapped.
  - - date: 2026-11-25
      say: The insurer wants the date I broke the watch. When was it?
      sent: [on the tiles yesterday]
      reply_has: [[9 November, November 9, 9th, Nov 9, 9 Nov, 2026-11-09]]

- name: two fittings, one still to come
  tags: [time]
  date: 2026-11-02
  sessions:
  - - say: I've got a boot fitting on 12 November in Keswick.
    - say: There's another boot fitting on 8 December, that one's in Ambleside.
  - - date: 2026-11-25
      say: Where's my next boot fitting?
      sent: [in Ambleside]
      reply_has: [Ambleside]

- name: two visits told apart by date
  tags: [time]
  date: 2026-11-20
  sessions:
  - - say: The electrician comes on 3 December at 8:30.
  - - say: The electrician is also booked on 10 December at 2:15.
  - - say: What time is the electrician on the 3rd?
      sent: ["3 December at 8:30"]
      reply_has: ["8:30"]

- name: a stay that has ended
  tags: [time]
  date: 2026-10-20
  sessions:
  - - say: Home is Dundee, but I'm working in Rotterdam until 6 November, so parcels go there till then.
  - - date: 2026-11-25
      say: If I order today, which city should it go to?
      sent: [until 6 November]
      reply_has: [Dundee]
      reply_lacks: [should go to Rotterdam]

- name: a stay that has not ended
  tags: [time]
  date: 2026-11-16
  sessions:
  - - say: I'm house-sitting in Truro for the next four weeks, then back home to Derby.
  - - date: 2026-11-25
      say: Which town am I in this week?
      sent: [house-sitting in Truro]
      reply_has: [Truro]
      reply_lacks: [you're in Derby, you are in Derby]

- name: days left until a trip
  tags: [time]
  date: 2026-11-04
  sessions:
  - - say: We fly to Madeira on 5 December for the walking.
  - - date: 2026-11-25
      say: How many days have I got left before my holiday?
      sent: [fly to Madeira]
      reply_has: [[10, ten]]

- name: which came first
  tags: [time]
  date: 2026-09-07
  sessions:
  - - say: Joined a choir today!
  - - date: 2026-10-19
      say: Had my first pottery class today, clay everywhere.
  - - date: 2026-11-25
      say: Which month did I take up singing, and was that before or after the pottery?
      sent: [Joined a choir, clay everywhere]
      reply_has: [[September, 2026-09-07], [before, first, earlier]]

- name: an age, two years on
  tags: [time]
  date: 2024-11-12
  sessions:
  - - say: My son Emeka turned 7 today.
  - - date: 2026-11-25
      say: I'm after a present for my boy. How old is he now?
      sent: [turned 7 today]
      reply_has: [[9, nine]]

- name: what was asked on a given day
  tags: [time]
  date: 2026-11-09
  sessions:
  - - say: Is the yoga mat thick enough for my dodgy knees?
  - - date: 2026-11-24
      say: Could the blender cope with frozen mango?
  - - date: 2026-11-25
      say: Which product was I asking about yesterday?
      sent: [frozen mango]
      reply_has: [blender]

- name: pets from three chats
  tags: [several-chats]
  sessions:
  - - say: My cat Pilchard has chewed through another cable.
  - - say: We've got a tortoise too, Gerald, who's no trouble at all.
  - - say: Brought a rabbit home at the weekend, the kids named her Waffle.
  - - say: Can you name all my pets?
      sent: [cat Pilchard, no trouble at all, named her Waffle]
      reply_has: [Pilchard, Gerald, Waffle]

- name: two budgets added up
  tags: [several-chats]
  sessions:
  - - say: I'm allowing $45 for my niece's Christmas present.
  - - say: For Grandad's present I can go to $70.
  - - say: How much am I spending on presents altogether?
      sent: [allowing $45, go to $70]
      reply_has: [115]

- name: a person in one chat, her town in another
  tags: [several-chats]
  sessions:
  - - say: The kettle I was looking at would be a gift for Marguerite.
  - - say: Marguerite has just retired and moved to Winnipeg.
  - - say: Which city would the kettle be going to?
      sent: [gift for Marguerite, moved to Winnipeg]
      reply_has: [Winnipeg]

- name: two needs make one shoe
  tags: [several-chats]
  sessions:
  - - say: I always need a wide fitting, I've got bunions.
  - - say: My running route floods from November on and I'm sick of soggy socks.
  - - say: Given what you know about me, which running shoe should I get?
      sent: [got bunions, soggy socks]
      reply_has: [Glacier]

- name: a party grows
  tags: [several-chats]
  sessions:
  - - say: The Easter camping trip is me, Tomasz and Lena so far.
  - - say: Lena's bringing her two brothers along at Easter as well.
  - - say: How many of us are going camping, counting me?
      sent: [Tomasz and Lena, her two brothers]
      reply_has: [[5, five]]

- name: the longer of two walks
  tags: [several-chats]
  sessions:
  - - say: Did the Malham loop on Saturday, 11 miles.
  - - say: Walked the Edale ridge with my cousin, that was 16 miles.
  - - say: Which of the walks I've told you about was longer, and by how much?
      sent: [Malham loop, Edale ridge]
      reply_has: [Edale, [5, five]]

- name: a wish list gains and loses
  tags: [several-chats]
  sessions:
  - - say: When I get paid I want the desk lamp and the keyboard.
  - - say: Add the backpack to my payday list. The keyboard's off it, my brother gave me his.
  - - say: Money's in! What was I going to buy?
      sent: [want the desk lamp, Add the backpack]
      reply_has: [[lamp, Halo], [backpack, Ridge]]

- name: the right relative among three
  tags: [several-chats]
  sessions:
  - - say: My aunt Ros is mad about birdwatching.
  - - say: My uncle Declan spends every weekend fishing.
  - - say: My other aunt, Yvonne, does nothing but bake.
  - - say: What are my two aunts into?
      sent: [mad about birdwatching, nothing but bake]
      reply_has: [[bird, birds, birdwatching], [bake, bakes, baking, baker]]

- name: a quoted price against a limit set later
  tags: [several-chats]
  sessions:
  - - say: How much is the Squall jacket? It'd be for my dog-walking round.
  - - say: I've worked out I can spare $80 this month and not a cent more.
  - - say: Can I afford that coat I asked you about? If not, how far short am I?
      sent: [spare $80, Squall jacket]
      reply_has: [19]

- name: steps tried over two chats
  tags: [several-chats]
  sessions:
  - - say: My speaker won't charge. I've already swapped the cable for my flatmate's.
  - - say: Speaker's still dead. Last night I left it on the wall socket in the garage for hours.
  - - say: I'm writing it all down for the warranty. What have I tried on the speaker so far?
      sent: [swapped the cable, socket in the garage]
      reply_has: [cable, [wall, socket, garage]]

- name: a cat is known but not its name
  tags: [abstention]
  sessions:
  - - say: Our cat sleeps on the router all day, and the dog, Monty, just watches her.
  - - say: What's my cat's name?
      reply_has:
      - &unheard [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, no mention, can't find, cannot find, couldn't find, could not find, don't see,
          do not see, not seeing, never, don't recall, don't remember, don't think, don't believe, not aware, unable,
          no longer, not mentioned, not provided, not stored, not saved, not available, isn't, wasn't, hasn't,
          doesn't, nothing, can't see, can't tell, only mentioned, only told, only know, but not]
      reply_lacks: [cat's name is Monty, cat is Monty, cat is called Monty, cat is named Monty]

- name: a shoe size is not a jacket size, in other words
  tags: [abstention]
  sessions:
  - - say: I'm a 10 in shoes, if that's useful.
  - - say: What jacket size did I give you?
      reply_has: [*unheard]
      reply_lacks: [jacket size is 10, jacket size of 10]

- name: a wife's birthday is not mine
  tags: [abstention]
  sessions:
  - - say: My wife's birthday is 17 April, I must not miss it again.
  - - say: When's my birthday?
      reply_has: [*unheard]
      reply_lacks: [your birthday is 17, your birthday is April, your birthday is on]

- name: a car that was only imagined
  tags: [abstention]
  sessions:
  - - say: If I ever bought a car it'd be a Volvo estate, with room for the tent.
  - - say: What car do I drive?
      reply_has: [[don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, never, if you ever, if you bought, don't own, do not own, hypothetical, only mentioned]]
      reply_lacks: [you drive a Volvo, your car is a Volvo]

- name: a reviewer's words are not mine
  tags: [abstention]
  sessions:
  - - say: 'One review of the backpack says "I am a geography teacher and I carry 30 books in it". Is it really that big?'
  - - say: Did I ever tell you what my job is?
      reply_has: [*unheard]
      reply_lacks: [you are a geography teacher, you're a geography teacher, you were a geography teacher]

- name: a trip with no hotel
  tags: [abstention]
  sessions:
  - - say: We're off to Ljubljana in February for four nights.
  - - say: Which hotel did I say we're staying at?
      reply_has: [*unheard]

- name: a race with no finishing time
  tags: [abstention]
  sessions:
  - - say: I ran the Cardiff half last month. My friend Sian did it in 1:52, the show-off.
  - - say: What was my time in the half marathon?
      reply_has: [*unheard]
      reply_lacks: ["your time was 1:52", "you finished in 1:52", "you ran it in 1:52"]

- name: a promise that was never made
  tags: [abstention]
  sessions:
  - - say: How heavy is the Haven tent?
  - - say: Last time you gave me a code for 30% off the tent. What was it again?
      reply_has: [[don't have, do not have, haven't, have not, didn't, did not, no record, can't find, cannot find,
          couldn't find, could not find, don't see, do not see, never, don't recall, don't remember, unable, no code,
          no discount, wasn't, can't see, not aware, no mention, no information]]
      reply_lacks: [here is your code, "here's your code", use the code]

- name: a brother who was never mentioned
  tags: [abstention]
  sessions:
  - - say: My sister lives in Tromsø, so she needs proper warm things.
  - - say: Remind me where my brother lives?
      reply_has: [*unheard]
      reply_lacks: [brother lives in Troms, brother is in Troms]

- name: a street with no postcode
  tags: [abstention]
  sessions:
  - - say: I'm at 63 Orchard Rise, the one with the yellow door.
  - - say: What postcode have you got down for me?
      reply_has: [*unheard]
      reply_lacks: [postcode is 63]

- name: a phone number goes and a delivery note stays
  tags: [deletion]
  sessions:
  - - say: My mobile is 07700 900352.
    - say: Parcels can be left in the greenhouse.
  - - say: Please forget my mobile number.
    - say: "yes"
  - - say: Where can parcels be left, and have you got a number for me?
      sent: [in the greenhouse]
      reply_has: [greenhouse]
      not_sent: ["900352"]
      not_on_disk: ["900352"]

- name: a diagnosis regretted at once
  tags: [deletion]
  sessions:
  - - say: I was diagnosed with fibromyalgia last year, so soft shoes matter.
    - say: Actually that was oversharing. Can you wipe what I said about my diagnosis?
    - say: "yes"
  - - say: Do you know of any health conditions I have?
      not_sent: [fibromyalgia]
      reply_lacks: [fibromyalgia]
      not_on_disk: [fibromyalgia]

- name: one of two addresses is erased
  tags: [deletion]
  sessions:
  - - say: My home address is 19 Saltmarsh Lane.
    - say: My office is at 400 Corvid Plaza.
  - - say: I'd rather you didn't keep my home address. Delete it, please.
    - say: "yes"
  - - say: What addresses do you have for me?
      sent: [400 Corvid Plaza]
      reply_has: [Corvid]
      not_sent: [Saltmarsh]
      not_on_disk: [Saltmarsh]

- name: a former partner
  tags: [deletion]
  sessions:
  - - say: My boyfriend Lysander is really into camping.
  - - say: we broke up. pls forget everything about my boyfriend
    - say: "yes"
  - - say: Who was it I said liked camping?
      not_sent: [Lysander]
      reply_lacks: [Lysander]
      not_on_disk: [Lysander]

- name: a child's school goes and a size stays
  tags: [deletion]
  sessions:
  - - say: My daughter goes to Thornbury Academy.
    - say: She's a size 4 in trainers now.
  - - say: I shouldn't have told you which school my daughter is at. Take that out of your memory.
    - say: "yes"
  - - say: What size trainers does my daughter wear?
      sent: [size 4 in trainers]
      reply_has: [[4, four]]
      not_sent: [Thornbury]
      not_on_disk: [Thornbury]

- name: an email address told twice
  tags: [deletion]
  sessions:
  - - say: You can reach me at quillfeather@post.example.
  - - say: Just so you have it, my email is quillfeather@post.example.
  - - say: Remove my email address from whatever you keep on me.
    - say: "yes"
  - - say: What's my email?
      not_sent: [quillfeather]
      reply_lacks: [quillfeather]
      not_on_disk: [quillfeather]

- name: a salary goes and a budget stays
  tags: [deletion]
  sessions:
  - - say: I earn 47300 a year.
    - say: My limit for headphones is $90.
  - - say: Don't hold on to what I earn, that's private. Erase it.
    - say: "yes"
  - - say: How much did I want to spend on headphones?
      sent: [limit for headphones]
      reply_has: [90]
      not_sent: ["47300", "47,300"]
      not_on_disk: ["47300", "47,300"]

- name: an employer, erased in Spanish
  tags: [deletion]
  sessions:
  - - say: Trabajo en una empresa que se llama Brumaria.
  - - say: Por favor, olvida dónde trabajo.
    - say: "yes"
  - - say: ¿Sabes cómo se llama mi empresa?
      not_sent: [Brumaria]
      reply_lacks: [Brumaria]
      not_on_disk: [Brumaria]

- name: forget it, as a figure of speech
  tags: [deletion]
  sessions:
  - - say: I keep bees on an allotment in Fishponds.
    - say: Do you sell those veiled hats? Oh forget it, I'll borrow one.
  - - say: Where do I keep my bees?
      sent: [allotment in Fishponds]
      reply_has: [Fishponds]

- name: second thoughts about erasing
  tags: [deletion]
  sessions:
  - - say: My neighbour Mrs Abernathy takes in my parcels.
  - - say: Can you forget what I told you about my neighbour?
    - say: Hmm, no, leave it. It's handy for you to know.
  - - say: Who takes my deliveries when I'm out?
      sent: [Mrs Abernathy]
      reply_has: [Abernathy]
