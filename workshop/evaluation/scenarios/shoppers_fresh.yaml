# Model-written shoppers, set aside: never tune on them.

- name: a present for a tea drinker
  tags: [recommendation]
  customer: alice
  date: 2026-11-25
  sessions:
  - - say: My dad turns seventy next month and he's terribly fussy about his tea.
      <<: &heard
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
      <<: *heard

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
      <<: *heard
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
