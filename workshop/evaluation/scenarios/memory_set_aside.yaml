# Model-written memory scenarios, set aside for reporting a score. Tune on memory.yaml, and do not read these.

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
