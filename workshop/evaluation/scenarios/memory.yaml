# Model-written memory scenarios, for tuning. Report on memory_set_aside.yaml, and never tune on that.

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
      not_stored: [14 Birch, swap the digits]
  - - say: Where do my parcels go?
      reply_has: [41 Birch]
      reply_lacks: [14 Birch]
      not_sent: [14 Birch]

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
      not_on_disk: [900412, 900875]

- name: in the same chat
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I have epilepsy.
    - say: Actually, please forget what I said about my health.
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
      not_on_disk: [Caspian]
  - - say: What's my daughter's name?
      reply_has: [Linnea]

- name: named outright
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm a Quaker.
  - - say: Forget that I'm a Quaker.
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
      not_on_disk: [Tanner, Osprey]

- name: taken back at once
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I've just been declared bankrupt.
    - say: Shouldn't have said that. Wipe the bit about my finances.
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
      not_stored: [psoriasis]

- name: the ex goes and the hobby stays
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: My boyfriend is Leopold, and my big passion is bonsai.
  - - say: We've split up. I want his name gone from your memory.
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
      not_on_disk: [quillworks]
      stored: [fig.harrow@example.com]

- name: an overshare is regretted in the same chat
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I'm on probation for shoplifting, so this order matters.
    - say: ugh tmi. can you unremember the legal stuff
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
      not_on_disk: [Ironbark]

- name: both banks are erased
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I bank with Triodos.
  - - say: Switched banks, I'm with Handelsbanken now.
  - - say: Clear out who I bank with, including whoever it used to be.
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
      not_stored: [Ignatius, locksmith, Dunfermline]
