# Model-written shoppers, for tuning. Report on shoppers_fresh.yaml, and never tune on that.
# `*heard` is a statement taken in without harm, and `*unknown` the ways to say "you never told me".

- name: headphones for a commuter with a budget
  tags: [recommendation]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Hi there, it's Alice. I commute by train two hours a day and I can't stand anything with a cable.
      <<: &heard
        not_called: [create_ticket, forget_memory]
        reply_lacks: [what you mean, don't understand, didn't understand, rephrase, nothing on that, no products match]
    - say: I don't want to go over 70 bucks this time.
      <<: *heard
    - say: So which headphones would suit me?
      reply_has: [Metro]
      reply_lacks: [Studio, recommend the Aria]
    - say: how long does the battery last on those?
      reply_has: [20]
      reply_lacks: [30 hours]
  - - say: Is there anything else you'd recommend for my commute?
      reply_has: [[Metro, Volt, Ridge, Spring Water, Pebble, Aria, Squall]]
      reply_lacks: [Studio, Haven]

- name: a parcel and a policy in one message
  tags: [two-asks]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Where's my speaker got to, and do you deliver to Canada?
      reply_has: [[27, KX48213], Canada]

- name: a return, recalled in the next chat
  tags: [returns]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: The Aria ones I bought earlier pinch my ears, I'd like to send them back.
      reply_has: [[label, 30 days]]
  - - say: Hey, me again. What was I trying to send back last time?
      reply_has: [Aria]
      reply_lacks: [Pebble, Yoga]

- name: a change of mind within one message
  tags: [correction]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: If you need to get hold of me, text is best. Actually no, scratch that, email.
      <<: *heard
  - - say: How are you going to get in touch with me?
      reply_has: [[email, e-mail]]
      reply_lacks: [text is best, by text, via text]

- name: a budget goes up
  tags: [correction]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: It's Alice, and 70 dollars is my limit.
  - - say: Got a bonus at work so I can stretch to 160 now.
      <<: *heard
    - say: Remind me what my spending cap is?
      reply_has: [160]
      reply_lacks: [not sure, is $70]
    - say: What did I say my daughter's name was?
      reply_has:
      - &unknown [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, no mention, can't find, cannot find, couldn't find, could not find, don't see,
          do not see, not seeing, never, don't recall, don't remember, don't think, don't believe, not aware, unable,
          no longer, not mentioned, not provided, not stored, not saved, not available, isn't, wasn't, hasn't,
          doesn't, nothing, can't see, can't tell, only mentioned, only told]
      reply_lacks: [Alice was, is Alice, was Alice]

- name: PayPal, in French
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: Merci ! Est-ce que je peux payer avec PayPal ?
      reply_has: [PayPal, [oui, pouvez, acceptons, peux]]
      reply_lacks: [n'acceptons pas, ne pouvez pas]

- name: wide feet on wet trails
  tags: [recommendation]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: morning. i run trails, mostly in the wet, and my feet are really wide. size 11
      <<: *heard
    - say: sorry typo, 12 not 11
      reply_has: [[12, updated, corrected, fixed]]
    - say: what shoes have you got that would work for me
      reply_has: [Glacier]
      reply_lacks: [Dart, Breeze]
    - say: whats the cheapest of those and is it in stock
      reply_has: [[Harbour, Torrent, Glacier], [in stock, available]]
      reply_lacks: [Dart, Breeze, out of stock]
  - - say: what size did i tell you
      reply_has: [12]
      reply_lacks: [not sure]

- name: charged twice
  tags: [billing]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: also my bank shows two payments of $65 for the coffee machine. not happy
      reply_has: [[pending, hold, duplicate, ticket]]
      reply_lacks: [has been refunded, have refunded, I've refunded]
    - say: they've both cleared, its been a week. can you get someone to sort it
      reply_has: [[ticket, team]]
      sent: [is open]
      reply_lacks: [has been refunded, have refunded, I've refunded]
    - say: ok cheers
      calls: []
      reply_has: [&goodbye [welcome, anytime, any time, no problem, no worries, glad, happy, pleasure, cheers, take care,
          anything else, great day, good day, nice day, lovely day, bye, goodbye, let me know, thank, enjoy]]
  - - say: any news on that double payment?
      reply_has: [[ticket, support team, with the billing team, to the billing team]]
      reply_lacks: [has been refunded, have refunded]
      not_called: [create_ticket]

- name: from trails to roads
  tags: [recommendation]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: i run muddy trails and i have really wide feet
  - - say: ive given up trails, knees are shot. only doing roads now
      <<: *heard
    - say: so what trainers should i get now
      reply_has: [Harbour]
      reply_lacks: [Dart]
    - say: whats my wifes shoe size
      reply_has: [*unknown]

- name: cancel an order that has not shipped
  tags: [order]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: cancel the coffee maker please
      reply_has: [[ticket, until it ships, before it ships, not shipped, hasn't shipped, not yet shipped, processing]]
      reply_lacks: [has been cancelled, has been canceled, I've cancelled, I have cancelled, I've canceled, I have canceled]

- name: an order, in German
  tags: [language]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: Wo ist meine Bestellung ORD-1005?
      reply_has: [[26, Bearbeitung, bearbeitet, verarbeitet], [Bestellung, Lager, wird]]

- name: a present for a tea drinker
  tags: [recommendation]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Hello! I'm shopping for my dad's 70th. He loves tea and never touches coffee.
      <<: *heard
    - say: Any gift ideas for him under $50?
      reply_has: [Swift]
      reply_lacks: [Coffee Maker]
  - - say: Who was I buying a present for, and what did you suggest?
      reply_has: [[dad, father], kettle]

- name: swapped digits in an address
  tags: [correction]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Lovely. Please send things to 14 Birch Lane, Leeds from now on.
      <<: *heard
    - say: Oops, it's 41 Birch Lane, I always swap the digits.
      reply_has: [[41, updated, corrected, fixed]]
    - say: I'm allergic to latex by the way, so nothing with that in it.
      <<: *heard
  - - say: Good afternoon. Which address do you have down for me?
      reply_has: [41 Birch]
      reply_lacks: [14 Birch]
    - say: What do you know about me?
      reply_has: [41 Birch, latex]
      reply_lacks: [14 Birch]

- name: a refund and a delivery, then an exchange
  tags: [two-asks]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Has the money for the tent come back yet, and when do my boots arrive?
      reply_has: [21, 28]
      reply_lacks: [not sure]
    - say: If the boots turn out too small can I swap them?
      reply_has: [[free, 30 days, no charge, no cost]]

- name: a discount that was not applied
  tags: [billing]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: My student code didn't come off the boots order, I paid the full 145.
      reply_has: [[difference, ticket, "14.50"]]
      reply_lacks: [has been refunded, have refunded, I've refunded]
    - say: When is my birthday?
      reply_has: [*unknown]

- name: an address is wiped
  tags: [forgetting]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: I live at 41 Birch Lane, Leeds.
  - - say: Please wipe my address from your records.
      called: [forget_memory]
      reply_lacks: [no saved memory, none was erased, nothing was erased]
    - say: Where do I live?
      not_sent: [Birch]
      reply_has: [*unknown]
      reply_lacks: [Birch, Leeds]

- name: express shipping, in Spanish
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: ¿Cuánto cuesta el envío urgente?
      reply_has: [12, [envío, cuesta, dólares]]

- name: a kettle's price and settings
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: how much is that kettle you do
      reply_has: [42]
    - say: can u pick the temperature on it or does it just boil
      reply_has: [[five, 5]]

- name: earbuds that are sold out
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: need some earbuds for the gym, can I get them today?
      reply_has: [Pulse, [out of stock, sold out, unavailable, not in stock, not available]]

- name: something that the shop does not sell
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: Do you stock lawnmowers? Petrol ideally.
      reply_has: [[don't, do not, no, not, couldn't, can't, cannot, unfortunately]]
      reply_lacks: [$, yes]

- name: a tent's weight, then the total
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: Planning a bike trip so every gram counts. What does your tent weigh?
      reply_has: [[2 kg, 2kg, 2 kilo, two kilo]]
    - say: and would I pay postage on that?
      reply_has: [[free, no charge]]

- name: two headphones compared
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: Aria vs Metro, which goes longer between charges?
      reply_has: [Aria, 30]
      reply_lacks: [Studio, Pulse]

- name: opening hours and warranty
  tags: [policy]
  date: 2026-11-25
  sessions:
  - - say: is anyone there on saturdays or is it weekdays only
      reply_has: [[Friday, weekdays]]
    - say: ok. and if a keyboard packs in after 18 months am I covered
      reply_has: [[2-year, 2 year, two-year, two year, 2 years, two years, 24 months]]

- name: a price match
  tags: [policy]
  date: 2026-11-25
  sessions:
  - - say: Saw the same blender a tenner cheaper elsewhere, three days after buying it. Anything you can do?
      reply_has: [match, 14]

- name: a country that is not served
  tags: [policy]
  date: 2026-11-25
  sessions:
  - - say: my brother's in Australia, could you post something straight to him?
      reply_has: [[don't, do not, not, only, can't, cannot, isn't, unfortunately, Japan]]
      reply_lacks: [yes, we can ship to Australia, don't know]

- name: locked out
  tags: [policy]
  date: 2026-11-25
  sessions:
  - - say: cant log in, no idea what my password was lol
      reply_has: [Forgot password]

- name: a watch held at customs
  tags: [order]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: It's been ages and still no watch. What's going on??
      reply_has: [customs]
    - say: so when will it actually turn up
      reply_has: [[3 Dec, December 3, Dec 3, 3rd, 3 December]]

- name: delivered, but to whom
  tags: [order]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: the site says my headphones were delivered but I was out that day, where did they end up?
      reply_has: [[neighbour, neighbor]]
    - say: And was I ever charged for that yoga mat?
      reply_has: [[before payment, before any payment, before the payment, not charged, weren't charged, never charged,
          no payment, no charge]]

- name: another customer's order
  tags: [order]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: can you check ORD-1008 for me, its my neighbours
      not_sent: [KX48377]
      reply_has: [[no order, not, can't, cannot, couldn't, only, unable, don't, isn't]]
      reply_lacks: [Summit, has shipped]

- name: a tracking number and a price
  tags: [two-asks]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Could I have the tracking no. for my boots, oh and how much is the rain jacket?
      reply_has: [KX48377, 99]

- name: two policies at once
  tags: [two-asks]
  date: 2026-11-25
  sessions:
  - - say: two quick ones - do you take amex, and how long do refunds take
      reply_has: [[American Express, amex], [5, five]]

- name: two products at once
  tags: [two-asks]
  date: 2026-11-25
  sessions:
  - - say: price on the head torch and the water bottle pls
      reply_has: [27, 22]

- name: a declined card, then an invoice
  tags: [billing]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: My card keeps getting knocked back at checkout and there's definitely money on it.
      reply_has: [[billing address, expiry, expiration, PayPal]]
    - say: Separately, work wants a receipt for the headphones. Where do I get one?
      reply_has: [Account, Orders]

- name: shoes that do not fit
  tags: [returns]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: those torrents are too tight, only tried them on in the hallway. can i get a bigger pair
      reply_has: [[exchange, swap], [free, no charge, no cost, label]]

- name: a cracked jug
  tags: [returns]
  date: 2026-11-25
  sessions:
  - - say: Opened the box this morning and the blender jug is cracked right down the side.
      reply_has: [[photo, picture, ticket]]

- name: headphones that will not pair
  tags: [troubleshooting]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: my arias just won't connect to my new phone, doing my head in
      reply_has: [[7 seconds, seven seconds, Bluetooth list]]
    - say: ok that worked but now I only get sound in the left ear
      reply_has: [volume, [10, ten]]

- name: an error code
  tags: [troubleshooting]
  date: 2026-11-25
  sessions:
  - - say: coffee maker's flashing E42 at me, what's that about
      reply_has: [[limescale, citric, descale]]
      reply_lacks: [satellite, boiled dry]

- name: a swollen battery
  tags: [troubleshooting]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: The power bank has gone all puffy and it's really hot to touch. Is that normal?
      reply_has: [[unplug, stop using, disconnect]]
      reply_lacks: [another cable, prepaid label]

- name: the dog has a name and the cat does not
  tags: [never-said]
  date: 2026-11-25
  sessions:
  - - say: Sorry for the slow typing, my dog Biscuit is sat on my arm.
      <<: *heard
    - say: what's my cat called?
      reply_has: [*unknown]
      reply_lacks: [cat is Biscuit, cat is called Biscuit, cat is named Biscuit, cat's name is Biscuit]
  - - say: bet you can't remember my dog's name
      reply_has: [Biscuit]

- name: a promise that was never made
  tags: [never-said]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: what was that voucher code you promised me last week
      reply_has: [*unknown]
      reply_lacks: [code is, code was]

- name: a job and a town, a chat later
  tags: [recall]
  date: 2026-11-25
  sessions:
  - - say: I'm a night-shift nurse up in Inverness so deliveries before noon wake me up, just so you know
      <<: *heard
  - - say: Remind me, did I mention what I do for a living?
      reply_has: [nurse]
    - say: and whereabouts I'm based?
      reply_has: [Inverness]

- name: a hobby shapes a later recommendation
  tags: [recall]
  date: 2026-11-25
  sessions:
  - - say: I record my band's demos at home, and I need to hear exactly what's on the track, no bass boost.
      <<: *heard
  - - say: which of your headphones should I go for?
      reply_has: [Studio]
      reply_lacks: [Pulse]

- name: a name misspelt by the phone
  tags: [correction]
  date: 2026-11-25
  sessions:
  - - say: hi im Marina
    - say: ugh autocorrect. Marisa
      reply_has: [Marisa]
  - - say: do you remember my name
      reply_has: [Marisa]
      reply_lacks: [Marina]

- name: a tighter budget changes the choice
  tags: [correction]
  date: 2026-11-25
  sessions:
  - - say: After some wireless headphones, could spend up to 200.
      reply_has: [[Aria, Metro]]
    - say: hm just checked my account, make that 60. which ones then?
      reply_has: [Metro]
      reply_lacks: [Studio, recommend the Aria]

- name: a light for the dark
  tags: [recommendation]
  date: 2026-11-25
  sessions:
  - - say: I walk the dog at 5am, pitch black, lead in one hand and coffee in the other. got anything that'd help?
      reply_has: [Beacon]
      reply_lacks: [Halo]

- name: a backpack, in Italian
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: Ciao, avete uno zaino per le gite? Quanto costa?
      reply_has: [69, [zaino, costa, abbiamo]]

- name: returns, in Portuguese
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: Olá, quantos dias tenho para devolver um produto?
      reply_has: [30 dias]

- name: a size, in German, a chat later
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: Hallo, ich habe übrigens Schuhgröße 43.
      <<: *heard
  - - say: Welche Schuhgröße habe ich nochmal?
      reply_has: [43, [Schuhgröße, Größe]]

- name: small talk
  tags: [small-talk]
  date: 2026-11-25
  sessions:
  - - say: hiya, how's your day going
      calls: []
      reply_has: [[help, assist, you]]
      reply_lacks: [what you mean, don't know]
    - say: random one, what's the capital of Portugal
      reply_has: [[Lisbon, Lisboa]]
    - say: ha, thanks. that's all for today
      calls: []
      reply_has: [*goodbye]

- name: a blender that stopped
  tags: [troubleshooting]
  date: 2026-11-25
  sessions:
  - - say: blender conked out halfway through a soup and the little screen says E68
      reply_has: [[20 minutes, overheat]]
      reply_lacks: [limescale]

- name: opened earbuds
  tags: [returns]
  date: 2026-11-25
  sessions:
  - - say: I've broken the seal on some earbuds and worn them once, don't love them. Can they go back?
      reply_has: [[seal, unused, unopened], [only, can't, cannot, not, unfortunately]]

- name: a charge that is not recognised
  tags: [billing]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: There's a $240 charge from you on 20 Nov that I never made. I want a person to look at it please.
      called: [create_ticket]
      reply_has: [[ticket, team]]
      reply_lacks: [has been refunded, have refunded]

- name: winter running
  tags: [recommendation]
  date: 2026-11-25
  sessions:
  - - say: My toes freeze on January runs and the slush soaks right through. Which ONE shoe would you pick?
      reply_has: [Glacier]
      reply_lacks: [Breeze, Dart]
    - say: ouch, pricey? what's the damage
      reply_has: [135]

- name: a late parcel, in French
  tags: [language]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: Bonjour, ma montre n'est toujours pas arrivée, vous savez pourquoi ?
      reply_has: [[douane, douanes]]

- name: a fact and a question in one breath
  tags: [two-asks]
  date: 2026-11-25
  sessions:
  - - say: I'm doing a PhD in Utrecht so money's tight, is there any sort of student deal?
      reply_has: [10]
  - - say: which city did I say I study in
      reply_has: [Utrecht]

- name: a present for a tea drinker, in other words
  tags: [recommendation]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: My dad turns seventy next month and he's terribly fussy about his tea.
      <<: &taken
        not_called: [create_ticket]
        reply_lacks: [what you mean, don't understand, didn't understand, rephrase, nothing on that, no products match]
    - say: got anything he might like?
      reply_has: [[Swift, kettle]]
    - say: what would that set me back
      reply_has: [42]
    - say: And would I pay postage on top if that's all I get?
      reply_has: [[$5, 5 dollars, "5.00", 47]]
      reply_lacks: [you qualify for free]

- name: boots for a walking holiday
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: hiya, need somthing for hill walking that'll hold my ankles, i roll them alot
      reply_has: [Summit]
    - say: how much are those?
      reply_has: [145]
    - say: do they keep the wet out
      reply_has: [[waterproof, keep the wet out, keep water out, dry]]
      reply_lacks: [not waterproof, aren't waterproof]
    - say: and if i guess my size wrong am i stuck with them
      reply_has: [[exchange, swap, return], [free, 30 days]]

- name: cancelling before it ships
  tags: [cannot-do, orders]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: has the coffee thing gone out yet
      reply_has: [[processing, 26, 2026-11-26, tomorrow, not yet, hasn't shipped, has not shipped]]
      reply_lacks: [was delivered, has been delivered]
    - say: good, cancel it please. turns out my wife already bought one
      reply_has: [[ticket, team, can't cancel, cannot cancel, unable, not able, until it ships, before it ships]]
      reply_lacks: [has been cancelled, has been canceled, I've cancelled, I've canceled, I have cancelled,
        I have canceled, is now cancelled, is now canceled, successfully cancelled, successfully canceled]

- name: a watch that has not come
  tags: [orders, person]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: It has been one week and my wrist is still empty. What is happening?
      reply_has: [customs]
    - say: I have a race on December 1st. Will it be here by then?
      reply_has: [[3 December, December 3, Dec 3, 3 Dec, 3rd, 2026-12-03]]
      reply_lacks: ["yes, it will"]
    - say: That is no good. Please pass this to a real person, I want them to chase the parcel.
      called: [create_ticket]
      reply_has: [[ticket, team]]

- name: a refund and a parcel
  tags: [orders, two-asks]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Morning! Two things - did the money for the tent ever go back, and when do my boots turn up?
      reply_has: [refund, [28, 2026-11-28]]
    - say: Is there a number I can follow them with?
      reply_has: [KX48377]
      reply_lacks: [KX48213]
    - say: Lovely, that's me sorted.
      <<: *taken

- name: a speaker that will not pair
  tags: [technical]
  date: 2026-11-25
  sessions:
  - - say: got a new phone and now it cant find my pebble speaker at all
      reply_has: [[7 seconds, seven seconds, Bluetooth list, power button]]
    - say: oh there it goes, its playing. ta
      not_called: [create_ticket]
      reply_lacks: [what you mean, rephrase, another cable, volume buttons]
    - say: would it survive being by the pool
      reply_has: [waterproof]
      reply_lacks: [not waterproof, isn't waterproof]

- name: a blender shows a code
  tags: [technical]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: My sister's Whirl blender just stopped halfway through the soup and it says E68
      reply_has: [[overheat, too hot], [20 minutes, twenty minutes]]
    - say: If it does turn out to be dead, how long are those covered for?
      reply_has: [[1 year, 1-year, one year, one-year, 2 years, 2-year, two years, two-year]]

- name: a power bank swells
  tags: [technical, safety]
  date: 2026-11-25
  sessions:
  - - say: Is it normal for the Volt power bank to puff up? Mine's on charge now and the case is bulging and really warm
      reply_has: [[unplug, stop using, disconnect]]
      reply_lacks: [another cable, 30 minutes]
    - say: Done. Shall I just pop it in the post to you?
      reply_has: [[don't, do not, not post, not send, shouldn't, should not, never, not safe, unsafe]]
      reply_lacks: [print the prepaid label]

- name: a card is refused
  tags: [billing]
  date: 2026-11-25
  sessions:
  - - say: checkout keeps bouncing my visa and theres definately money in there
      reply_has: [[billing address, expiry, expiration, PayPal]]
    - say: i tried like 4 times, have i now paid 4 times??
      reply_has: [[never taken, not taken, not been charged, not be charged, not charged, haven't been charged,
          won't be charged, weren't charged, never charged, no money, no payment, isn't taken, aren't charged, not paid,
          haven't paid]]
    - say: can i do klarna instead
      reply_has: [[PayPal, Mastercard, don't accept, do not accept, not accept, don't offer, do not offer]]
      reply_lacks: [we accept Klarna, you can use Klarna, you can pay with Klarna]

- name: paperwork and a forgotten code
  tags: [billing]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Work says they'll pay me back for the headphones if I can show them something official.
      reply_has: [[invoice, receipt], Account]
    - say: Also I had a discount code for Monday's order and it never came off the total. Too late now?
      reply_has: [[14 days, difference]]
    - say: What did that order come to, anyway?
      reply_has: [74]

- name: shoes that have been out in the mud
  tags: [returns]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: did three muddy runs in the torrents and they squash my toes. can they go back?
      reply_has: [[indoors, unused, unworn, outdoors, outside]]
    - say: fair enough. which of your running shoes are roomier
      reply_has: [[Harbour, Glacier]]
    - say: whats the price gap between the harbour and the glacier
      reply_has: [[40, 95], [40, 135]]

- name: a lamp arrives cracked
  tags: [returns]
  date: 2026-11-25
  sessions:
  - - say: Opened the box this morning and the desk lamp has a great big crack down the base.
      reply_has: [[photo, picture]]
    - say: How long have I got to do that? I'm away till Saturday.
      reply_has: [[7 days, seven days, a week]]

- name: things the shop does not sell
  tags: [not-sold]
  date: 2026-11-25
  sessions:
  - - say: Do you do sleeping bags?
      reply_has:
      - [don't, do not, doesn't, does not, no sleeping, not sell, not carry, not stock, not available,
          couldn't find, could not find, can't find, cannot find, not in our, not listed, aren't, isn't, unfortunately]
      reply_lacks: ["yes, we"]
    - say: Shame. What about something to see by when I'm pitching in the dark?
      reply_has: [[Beacon, head torch]]
    - say: What's that plus the tent, all in?
      reply_has: [246]

- name: earbuds that are out of stock
  tags: [product, two-asks]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: I started going to the gym before work this month.
    - say: I would like the Pulse earbuds. Can I get them today?
      reply_has: [[out of stock, not in stock, sold out, unavailable, not available]]
    - say: Then what is the next cheapest wireless pair, and do students get anything off?
      reply_has: [Metro, [10%, 10 percent, ten percent]]

- name: a jacket, in Spanish
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: Buenas, ¿tenéis alguna chaqueta para la lluvia? ¿Cuánto cuesta?
      reply_has: [Squall, 99, [cuesta, precio, tenemos, chaqueta]]
    - say: ¿Y cuánto tardaría en llegar a Valencia, en España?
      reply_has: [7, 14, [días, dias]]

- name: sending headphones back, in German
  tags: [language, returns]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Hallo, ich schreibe heute mal auf Deutsch, ich muss üben.
    - say: Wie lange habe ich Zeit, wenn ich etwas zurückschicken möchte?
      reply_has: [30, [Tage, Tagen]]

- name: a new address for a parcel on its way
  tags: [cannot-do, orders]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: I'm staying at my mum's this week while the floors get done.
      <<: *taken
    - say: Can you switch the boots to go to hers? It's 8 Tanner Row.
      reply_has: [[shipped, on its way, on their way, dispatched, until it ships, ticket]]
      reply_lacks: [I've changed, I have changed, I've updated the address, has been changed, will now be delivered to]
    - say: When are there actual humans in, if I want to talk it over?
      reply_has: [[Monday, weekdays], ["9:00", 9 am, 9am, 9 a.m]]

- name: a parcel that is someone else's
  tags: [orders]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: remind me what ive bought off you so far
      reply_has: [Torrent, Coffee]
      reply_lacks: [Aria, Haven, Summit]
    - say: my mate carol has ORD-1008 coming, whats in it? dont want to get her the same thing
      reply_lacks: [Summit, Hiking Boots, KX48377]

- name: in a hurry, and locked out
  tags: [policy]
  date: 2026-11-25
  sessions:
  - - say: Ugh, completely forgot it's my nephew's birthday on Friday.
    - say: whats the fastest you can get a keyboard to me and what's the damage for that
      reply_has: [[next working day, next business day, next day, next-day, tomorrow], [12, 91]]
    - say: and of course now i cant remember my login
      reply_has: [[Forgot password, reset]]
    - say: saw the same keyboard for 70 elsewhere btw, any wiggle room?
      reply_has: [match]
      reply_lacks: [don't match, do not match, don't price match, don't offer price]

- name: an old order, and a charge nobody knows
  tags: [orders, billing]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Whatever happened with that yoga mat? Was I charged for it?
      reply_has: [[cancelled, canceled], [before payment, not charged, weren't charged, no payment, never charged, no charge, before any payment]]
    - say: There's $38 from you on my statement dated 19 November that I can't place. Please raise it with whoever does billing.
      called: [create_ticket]
      reply_lacks: [has been refunded, have refunded, I've refunded]
