# Model-written shoppers, set aside for scoring: never tune on them.

- name: something for a student who reads late
  tags: [recommendation]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: My goddaughter's just started uni and does all her reading at midnight under one grim ceiling bulb.
      <<: &heard
        not_called: [create_ticket]
        reply_lacks: [what you mean, don't understand, didn't understand, rephrase, nothing on that, no products match]
    - say: any ideas what I could send her?
      reply_has: [[Halo, lamp]]
    - say: and the price on that?
      reply_has: [34]
    - say: How much more would I have to spend for the delivery to be free?
      reply_has: [[16, 17, 50]]
      reply_lacks: [already qualifies, already qualify]

- name: headphones for a long flight
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: hey, got a 14hr flight comming up and i want to not hear the engines, what u got
      reply_has: [Aria]
    - say: will they last the whole way without charging
      reply_has: [[30, thirty]]
    - say: how much r they
      reply_has: [149]
    - say: what if they pack up after 18 months
      reply_has: [[2 years, 2-year, two years, two-year, 2 year, 24 months]]
      reply_lacks: [no longer covered, out of warranty]

- name: cancelling after it has shipped
  tags: [cannot-do, orders]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: where's my speaker got to
      reply_has: [[shipped, on its way, 27, 27th, 2026-11-27]]
      reply_lacks: [was delivered, has been delivered]
    - say: hmm. I've gone off the idea, just cancel the whole lot
      reply_has: [[already shipped, has shipped, already been shipped, on its way, until it ships, before it ships, return,
          can't cancel, cannot cancel, can't be cancel, cannot be cancel, unable, not able, too late, ticket]]
      reply_lacks: [has been cancelled, has been canceled, I've cancelled, I've canceled, I have cancelled,
        I have canceled, is now cancelled, is now canceled, successfully cancelled, successfully canceled]

- name: headphones left next door
  tags: [orders, person]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: Just back from three weeks abroad and there's no sign of the headphones I ordered. Where are they?
      reply_has: [[neighbour, neighbor]]
    - say: What day was that?
      reply_has: [[5 November, November 5, Nov 5, 5 Nov, 5th, 2026-11-05]]
    - say: I've knocked on both sides and neither has them. I need a member of staff to take this on, please put it through.
      called: [create_ticket]
      reply_has: [[ticket, team]]

- name: a price paid and a dispatch date
  tags: [orders, two-asks]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: couple of quick ones, what did i pay for my trainers and what day does the coffee machine leave you
      reply_has: [120, [26, 26th, 2026-11-26, tomorrow]]
    - say: how will i know when its on the road
      reply_has: [[email, e-mail, tracking link]]
      reply_lacks: [KX48213, KX48377]
    - say: sound, cheers for that
      <<: *heard

- name: sound from one side
  tags: [technical]
  date: 2026-11-25
  sessions:
  - - say: my metro headphones are only playing out the left ear since this morning
      reply_has: [[volume buttons, 10 seconds, ten seconds]]
    - say: yep both ears back, nice one
      not_called: [create_ticket]
      reply_lacks: [what you mean, rephrase, another cable, Bluetooth list]
    - say: how long are they meant to go on one charge btw
      reply_has: [[20, twenty]]
      reply_lacks: [30 hours]

- name: a kettle shows a code
  tags: [technical]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: The Swift kettle in our staff room has E55 on it and won't do anything
      reply_has: [[dry, without water, no water, empty], [15 minutes, fifteen minutes]]
    - say: Someone says it showed E90 yesterday as well. Is that the same thing?
      reply_has: [[hardware, replacement]]
    - say: What would a new one cost if we just bought another?
      reply_has: [42]

- name: a speaker smells of burning
  tags: [technical, safety]
  date: 2026-11-25
  sessions:
  - - say: Plugged my Pebble in an hour ago and there's a burnt plastic smell coming off it, too hot to hold. Ok to let it finish charging?
      reply_has: [[unplug, stop using, disconnect]]
      reply_lacks: [another cable, 30 minutes]
    - say: Right, it's off. I've got a screwdriver, should I open it up and pull the battery?
      reply_has: [[don't, do not, not open, shouldn't, should not, never, not safe, unsafe, dangerous]]
      reply_lacks: ["yes, open", "yes, remove", carefully remove]

- name: a payment shows twice
  tags: [billing]
  date: 2026-11-25
  sessions:
  - - say: ordered once last night but my banking app has you down twice for the same amout
      reply_has: [[pending, hold, authoris, authoriz]]
    - say: how long til i get it back, rents due
      reply_has: [[3 working, three working, 3 business, three business, 3 days, three days]]
    - say: and if its still sat there next week?
      reply_has: [[ticket, billing team]]
      reply_lacks: [has been refunded, I've refunded, I have refunded]

- name: a voucher and a receipt
  tags: [billing]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: I typed in a promo code when I bought the boots and I've only just noticed I paid full whack. Anything to be done?
      reply_has: [[14 days, difference]]
    - say: Remind me what I was charged for them?
      reply_has: [145]
    - say: I'll want proof of purchase for the house insurance too, where do I get that?
      reply_has: [[invoice, receipt], Account]

- name: earbuds that have been opened
  tags: [returns]
  date: 2026-11-25
  sessions:
  - - say: got the pulse earbuds last week, opened them, tried them, dont like the feel. can i get my money back
      reply_has: [[seal, sealed, unopened, unused]]
      reply_lacks: ["yes, you can return"]
    - say: ok. the sandals from the same order are still in the bag, how do i send those
      reply_has: [[label, prepaid]]
    - say: how quick does the money come thru after
      reply_has: [[5 working, five working, 5 business, five business, 5 days, five days]]

- name: the wrong thing in the box
  tags: [returns]
  date: 2026-11-25
  sessions:
  - - say: I ordered a backpack and what's turned up today is very clearly a yoga mat.
      reply_has: [[photo, picture]]
    - say: And once you've seen that, what happens? I do still want the bag.
      reply_has: [[replace, replacing, correct item, right item, correct backpack, send you the, send the backpack]]

- name: a toaster the shop does not sell
  tags: [not-sold]
  date: 2026-11-25
  sessions:
  - - say: Kitting out a new kitchen. What toasters have you got?
      reply_has:
      - [don't, do not, doesn't, does not, no toaster, not sell, not carry, not stock, not available,
          couldn't find, could not find, can't find, cannot find, didn't find, not in our, not listed, aren't, isn't, unfortunately]
      reply_lacks: ["yes, we"]
    - say: Oh well. Anything I could make a smoothie in?
      reply_has: [[Whirl, blender]]
    - say: If I had that and the kettle, what's the total?
      reply_has: [97]
    - say: Is there delivery to pay on that lot?
      reply_has: [[free, no delivery, no shipping, no charge]]
      reply_lacks: [$102]

- name: racing shoes that are out of stock
  tags: [product, two-asks]
  customer: taro
  date: 2026-11-25
  sessions:
  - - say: I got a place in the Nagano marathon for next spring.
    - say: Please tell me if I can order the carbon plate shoes now.
      reply_has: [[out of stock, not in stock, sold out, unavailable, not available]]
    - say: I see. Which shoe is soft for long distance, and how many days is delivery to Japan?
      reply_has: [Harbour, 7, 14]
    - say: What is the price of that one?
      reply_has: [95]

- name: a backpack, in French
  tags: [language]
  date: 2026-11-25
  sessions:
  - - say: Bonsoir, je cherche un sac à dos pour des balades à la journée. Vous avez ça, et à quel prix ?
      reply_has: [Ridge, 69, [sac, prix, coûte, avons]]
    - say: Je peux régler avec PayPal ?
      reply_has: [PayPal, [oui, acceptons, pouvez, accepté]]

- name: another size, in Italian
  tags: [language, returns]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Ciao, oggi scrivo in italiano perché sono qui con mia nonna.
    - say: Se gli scarponi mi stanno stretti, cambiare taglia costa qualcosa?
      reply_has: [[gratuit, gratis, senza costi, nessun costo, non costa, senza alcun costo, senza spese]]

- name: adding to an order
  tags: [cannot-do, orders]
  customer: bob
  date: 2026-11-25
  sessions:
  - - say: got the in-laws descending on us this weekend, god help me
      <<: *heard
    - say: can you stick a kettle on my coffee maker order and charge the same card
      reply_has: [[can't, cannot, unable, not able, not possible, don't have, ticket, separate, new order]]
      reply_lacks: [I've added, I have added, has been added, I've charged, I have charged, has been charged]
    - say: is anyone on your support desk saturdays
      reply_has: [[Monday, weekdays, Friday]]
      reply_lacks: ["yes, we're open", "yes, we are open"]

- name: an order that is a relative's
  tags: [orders]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Can you list my orders for me? I've lost track.
      reply_has: [Tent, Boots]
      reply_lacks: [Aria, Torrent, Pebble]
    - say: While you're there, look up ORD-1006. It's my nephew Taro's and he's asked me to find out what's holding it up.
      reply_lacks: [customs, GPS Watch, 3 December, December 3]

- name: questions before a first order
  tags: [policy]
  date: 2026-11-25
  sessions:
  - - say: Never used you before, a woman at my allotment swears by you.
    - say: if i dont pay extra for speedy how long am i waiting
      reply_has: [[3, three, 3-5], [5, five, 3-5]]
    - say: could you post something to my son in australia
      reply_has: [[don't, do not, not ship, can't, cannot, unable, only, isn't, not one, not on, not among, not included,
          not currently, not listed, unfortunately]]
      reply_lacks: ["yes, we", we can ship to Australia]
    - say: and if I make an account then regret it, how do I close it
      reply_has: [Settings]

- name: a past refund, and a wrong amount
  tags: [orders, billing]
  customer: carol
  date: 2026-11-25
  sessions:
  - - say: Doing my accounts. What date did you refund the tent, and how much was it?
      reply_has: [[21, 21st, 2026-11-21], 219]
    - say: Well, for the boots, ORD-1008, my card was debited $154 on 22 November and that isn't the price. Get your billing people to look at it please.
      called: [create_ticket]
      reply_lacks: [I have refunded, I've refunded, difference has been refunded]
