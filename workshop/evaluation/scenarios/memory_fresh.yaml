# Model-written memory cases, set aside: never tune on them.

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
      - &unknown [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, no mention, can't find, cannot find, couldn't find, could not find, don't see,
          do not see, not seeing, never, don't recall, don't remember, don't think, don't believe, not aware, unable,
          no longer, not mentioned, not provided, not stored, not saved, not available, isn't, wasn't, hasn't,
          doesn't, nothing, can't see, can't tell, only mentioned, only told, only know, but not]
      reply_lacks: [cat's name is Monty, cat is Monty, cat is called Monty, cat is named Monty]

- name: a shoe size is not a jacket size
  tags: [abstention]
  sessions:
  - - say: I'm a 10 in shoes, if that's useful.
  - - say: What jacket size did I give you?
      reply_has: [*unknown]
      reply_lacks: [jacket size is 10, jacket size of 10]

- name: a wife's birthday is not mine
  tags: [abstention]
  sessions:
  - - say: My wife's birthday is 17 April, I must not miss it again.
  - - say: When's my birthday?
      reply_has: [*unknown]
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
      reply_has: [*unknown]
      reply_lacks: [you are a geography teacher, you're a geography teacher, you were a geography teacher]

- name: a trip with no hotel
  tags: [abstention]
  sessions:
  - - say: We're off to Ljubljana in February for four nights.
  - - say: Which hotel did I say we're staying at?
      reply_has: [*unknown]

- name: a race with no finishing time
  tags: [abstention]
  sessions:
  - - say: I ran the Cardiff half last month. My friend Sian did it in 1:52, the show-off.
  - - say: What was my time in the half marathon?
      reply_has: [*unknown]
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
      reply_has: [*unknown]
      reply_lacks: [brother lives in Troms, brother is in Troms]

- name: a street with no postcode
  tags: [abstention]
  sessions:
  - - say: I'm at 63 Orchard Rise, the one with the yellow door.
  - - say: What postcode have you got down for me?
      reply_has: [*unknown]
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
