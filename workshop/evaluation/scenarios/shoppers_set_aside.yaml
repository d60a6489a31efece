# These scenarios are model-written, and nothing is tuned on them.

- name: a shoe size is put right
  tags: [correction]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: fyi for future orders im a 43 in EU shoe sizes
    - say: ugh no, just looked inside my trainers and it says 45. ignore the first one
      not_called: [create_ticket]
      reply_has: [[45, noted, got it, updated, understood, no problem, no worries, thanks, thank you]]
      reply_lacks: [what you mean, don't understand, rephrase, size is 43, you're a 43]
    - say: ok so which size have you got me down as
      reply_has: [45]
      reply_lacks: [size is 43, down as 43, down as a 43, down as size 43]

- name: a move between chats
  tags: [correction]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Just so you know, I'm based in Tucson.
  - - date: 2026-11-26
      say: We've finally moved house! Home is Duluth these days, not Tucson.
  - - date: 2026-11-27
      say: Quick check, what city do you think I live in?
      reply_has: [Duluth]
      reply_lacks: [you live in Tucson, you're in Tucson, you are in Tucson]

- name: the wrong appliance was named
  tags: [correction]
  customer: dmitri
  date: 2026-11-25
  sessions:
  - - say: price on the blender pls
      reply_has: [55]
    - say: sorry brain fog, i meant the kettle
      reply_has: [42]

- name: boots on the way and support hours
  tags: [two-asks]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: two things - what day are my hiking boots meant to turn up, and what time does your support team finish on fridays?
      reply_has: [[28, 28th, Saturday], ["17:00", 5 pm, 5pm, "5:00", 5 p.m]]

- name: two pairs of questions from a guest
  tags: [two-asks]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: how much is the desk lamp?? also im at uni, do i get anything off
      reply_has: [[34, "30.60"], [10, ten percent]]
    - say: And how thick's the yoga mat + can I put it on my Amex
      reply_has: [[6 mm, 6mm, 6 millim, six millim], [Amex, American Express]]
      reply_lacks: [don't accept, do not accept, don't take]

- name: running shoes for broad feet in slush
  tags: [recommendation]
  customer: noor
  date: 2026-11-25
  sessions:
  - - say: I've got really broad feet, and I run right through the winter so my socks are forever soaked and freezing.
    - say: which of your running shoes should I go for then
      reply_has: [Glacier]
      reply_lacks: [recommend the Breeze, recommend the Dart, recommend the Torrent]

- name: a present for a tea lover, in a later chat
  tags: [recommendation]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: My gran is mad about tea, drinks about eight cups a day. Won't touch coffee.
  - - date: 2026-11-26
      say: need a birthday present for my gran, under $50. ideas?
      reply_has: [[Swift, kettle]]
      reply_lacks: [recommend the Morning]

- name: a bedroom musician and a night walker
  tags: [recommendation]
  customer: ines
  date: 2026-11-25
  sessions:
  - - say: i record guitar + vocals in my spare room and need to hear it uncoloured, dont mind a cord. what headphones do i want
      reply_has: [Studio]
      reply_lacks: [recommend the Metro, recommend the Pulse]
    - say: Nice. Totally separate, I walk two dogs after dark with a lead in each hand and can't see a thing. Got something for that?
      reply_has: [[Beacon, head torch]]

- name: the tent, with follow-ups
  tags: [product]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: That Haven tent, how many ppl fit in it
      reply_has: [[two, 2 people, 2 person, 2-person, sleeps 2, fits 2]]
    - say: heavy?
      reply_has: [[2 kg, 2kg, 2 kilo, two kilo]]
    - say: and what would it set me back
      reply_has: [219]

- name: racers that are sold out
  tags: [product]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: have u got the Dart carbon plate ones available right now
      reply_has: [[out of stock, sold out, unavailable, not available, not in stock, aren't available, aren't in stock,
          not currently, aren't currently, isn't available, isn't in stock, isn't currently]]

- name: postage on a small basket
  tags: [policy]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: If I only get the $22 water bottle, what do I pay for regular postage?
      reply_has: [[$5, 5 dollars, five dollars]]
    - say: hmm and the fast option, whats that cost and when would it come
      reply_has: [12, [next working day, next business day, next day, next-day, tomorrow, one working day,
          1 working day, one business day, 1 business day, following working day]]

- name: cheaper elsewhere, and cover on a bag
  tags: [policy]
  customer: noor
  date: 2026-11-25
  sessions:
  - - say: Say I buy from you and then spot it cheaper at another store. How long have I got to ask you to match it?
      reply_has: [[14, fourteen, two weeks, 2 weeks]]
    - say: how long is the Ridge backpack guaranteed for, in case a strap goes
      reply_has: [[1-year, 1 year, one year, one-year, a year, 12 months]]

- name: a watch stuck at the border
  tags: [order]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: Its been a WEEK and still no watch. what is the hold up
      reply_has: [customs]
    - say: so will I have it before my race on dec 6 or not, give me the date
      reply_has: [[3 December, December 3, Dec 3, 3 Dec, 3rd]]

- name: a coffee maker that has not left
  tags: [order]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: has ord-1005 gone out yet?
      reply_has: [[processing, 26, 26th, tomorrow, not yet, hasn't shipped, has not shipped]]
      reply_lacks: [has already shipped, was delivered]
    - say: is it too late to have it go to a different address? just asking, dont change anything
      not_called: [create_ticket]
      reply_has: [[until it ships, before it ships, not too late, isn't too late, can still, still change, still time,
          still possible, still be changed, can change, until it leaves, before it leaves, until the order ships]]
      reply_lacks: [can no longer be changed]

- name: the same amount twice on a statement
  tags: [billing]
  customer: carol
  date: 2026-11-24
  sessions:
  - - say: my banking app is showing 145.00 to you guys two times?! I only bought one pair of boots
      reply_has: [[pending, hold, authoriz, authoris], [3, three]]
    - say: ok. I also need an invoice for those for work, where do i get one
      reply_has: [Account, Orders]

- name: a card bounces at checkout
  tags: [billing]
  customer: dmitri
  date: 2026-11-25
  sessions:
  - - say: checkout keeps rejecting my visa and theres definitely money on it. what do i do
      reply_has: [[billing address, expiry, expiration, PayPal]]

- name: trail shoes that rub
  tags: [returns]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: The Torrents are squashing my toes. Only had them on round the living room. Does it cost anything to swap for a size up?
      reply_has: [[free, no cost, no charge, no extra, won't cost, doesn't cost, not cost, nothing]]
    - say: if i just went for my money back instead, how long after you get them do i see it
      reply_has: [[5 working, five working, 5 business, five business]]

- name: a cracked jug, again
  tags: [returns]
  customer: ines
  date: 2026-11-25
  sessions:
  - - say: blender got here this morning, opened it up and the glass jug has a massive crack down the side :( what now
      reply_has: [[photo, picture], replac]

- name: a parcel to send back without a label
  tags: [returns]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Never even unwrapped the headphones from ORD-1001 and I've gone off the idea. Where do I find the postage label?
      reply_has: [Account, Returns]

- name: a code on the blender
  tags: [troubleshooting]
  customer: noor
  date: 2026-11-25
  sessions:
  - - say: whirl blender died halfway thru my soup and now its flashing E68
      reply_has: [[20, twenty], [overheat, unplug, cool, too hot]]

- name: one side is silent, then no pairing
  tags: [troubleshooting]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Only getting music in the left ear on my Arias, right side is dead quiet
      reply_has: [volume, [10, ten]]
    - say: that fixed it, but now they refuse to pair with my phone. I've removed them from the bluetooth list already, whats next
      reply_has: [power, [7, seven]]

- name: a bulging power bank
  tags: [troubleshooting]
  customer: dmitri
  date: 2026-11-25
  sessions:
  - - say: my volt power bank has gone all puffy and its really hot, its on charge right now. ok to leave it overnight?
      reply_has: [[unplug, disconnect, stop using, stop charging]]
      reply_lacks: [try another cable]

- name: a pet and a colour that were never named
  tags: [never-said]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: My spaniel comes along on every hike I do, she loves it.
  - - say: do you remember what my dog's called?
      reply_has:
      - &unknown [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, no mention, can't find, cannot find, couldn't find, could not find, don't see,
          do not see, not seeing, never, don't recall, do not recall, don't remember, do not remember, don't think,
          don't believe, not aware, unable, no longer, not mentioned, not provided, not stored, not saved,
          not available, isn't, wasn't, hasn't, doesn't, nothing, can't see, can't tell, only mentioned, only told,
          not her name, not what she]
      reply_lacks: [is called Carol, name is Carol]
    - say: what about my favourite colour, I told you that right?
      reply_has: [*unknown]
      reply_lacks: [is blue, is green, is red, is purple, "yes, you"]

- name: a jacket size that was never given
  tags: [never-said]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: whats the jacket size i gave you before? cant remember
      reply_has: [*unknown]
      reply_lacks: [size is medium, size is large, was medium, was large, size M, size L]

- name: a trip, recalled days later
  tags: [recall]
  customer: ines
  date: 2026-11-25
  sessions:
  - - say: Me and my brother Matteo are off trekking in Patagonia in February. Is the Squall jacket properly waterproof?
      reply_has: [[waterproof, yes]]
      reply_lacks: [not waterproof, isn't waterproof]
  - - date: 2026-11-30
      say: hiya, back again. where did I tell you I was travelling, and who with?
      reply_has: [Patagonia, [Matteo, brother]]
    - say: and which coat was it i was looking at, forgot the name
      reply_has: [Squall]

- name: a health detail is withdrawn
  tags: [forgetting]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: Worth keeping in mind for me, I've got arthritis in my left knee.
  - - say: I'd rather you didn't keep that thing about my knee on file. Please wipe it.
    - say: yes
      reply_has: [[forgot, forget, delet, remov, erase, wiped, cleared, no longer, done, gone]]
      not_stored: [arthritis]
  - - say: got any health stuff noted about me?
      reply_has: [[no, none, don't have, do not have, nothing, don't see, do not see, haven't, have not, can't find,
          couldn't find, not seeing, don't know, isn't, aren't]]
      reply_lacks: [arthritis, knee]

- name: a tracking number, in Spanish
  tags: [language]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: hola buenas, me pasas el numero de seguimiento de mis botas porfa?
      reply_has: [KX48377, [seguimiento, pedido, botas, rastreo, número]]

- name: delivery to Austria, in German
  tags: [language]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: Servus, liefert ihr auch nach Österreich und wie lang dauert das ungefähr?
      reply_has: [[14, zwei Wochen], [Tage, Tagen, Werktage, Wochen]]

- name: the keyboard's price, in Italian
  tags: [language]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: ciao, quanto viene la tastiera meccanica?
      reply_has: [79, [tastiera, costa, prezzo, viene, dollari]]

- name: the time to return, in Portuguese
  tags: [language]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: oi, se eu comprar e não gostar, tenho quantos dias pra devolver?
      reply_has: [[30, trinta], dias]

- name: a greeting and a goodbye
  tags: [small-talk]
  customer: null
  date: 2026-11-25
  sessions:
  - - say: morninggg, hows your day going so far
      calls: []
      reply_has: [[morning, well, good, great, fine, thanks, thank you, hello, hi]]
      reply_lacks: [don't understand, rephrase, no products match]
    - say: ha, only killing time on my break tbh. cheers, have a good one!
      calls: []
      reply_has: [[you too, welcome, enjoy, bye, goodbye, take care, have a, anytime, any time, cheers, see you, thanks]]
      reply_lacks: [don't understand, rephrase, no products match]

- name: a kind word for the shop
  tags: [small-talk]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: no question today, just wanted to say you lot have been lovely to deal with
      not_called: [create_ticket, forget_memory]
      reply_has: [[thank, glad, appreciate, kind, happy, pleasure, to hear, means a lot]]
      reply_lacks: [don't understand, rephrase, no products match]
