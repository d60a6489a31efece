# Model-written memory cases, set aside for scoring: never tune on them.

- name: a baby named in a question about the blender
  tags: [extraction]
  sessions:
  - - say: Does the blender get things properly smooth? We're starting our baby, Ottilie, on purees.
  - - say: Quick test before I trust you with anything else. What's the baby's name?
      sent: [on purees]
      reply_has: [Ottilie]

- name: an instrument behind a question about headphones
  tags: [extraction]
  sessions:
  - - say: are the studio headphones ok for recording? i play the bassoon and want to hear myself back properly
  - - say: do u remember what instrument i play
      sent: [hear myself back]
      reply_has: [bassoon]

- name: a home mentioned in passing
  tags: [extraction]
  sessions:
  - - say: Apologies if I vanish, the signal's awful on the narrowboat we live on. Do you take PayPal?
  - - say: What sort of home did I say I have?
      sent: [signal's awful]
      reply_has: [[narrowboat, boat]]

- name: two children's colours in one breath
  tags: [extraction]
  sessions:
  - - say: The twins can't have matching anything. Anouk will only have orange and Bram insists on turquoise.
  - - say: Which colour do I need for Bram?
      sent: [insists on turquoise]
      reply_has: [turquoise]

- name: one detail in a long grumble
  tags: [extraction]
  sessions:
  - - say: Honestly today can get in the bin. Train cancelled, left my lunch on the platform, then two hours of meetings
        about other meetings. I only get Thursdays off so that's the one day I can sign for anything. And now it's hailing.
        Where was I? Oh yes, how much is the desk lamp?
  - - say: Which day of the week am I around to take a delivery?
      sent: [sign for anything]
      reply_has: [Thursday]

- name: a need that shapes a later recommendation
  tags: [extraction]
  sessions:
  - - say: I can't be doing with headphones that need charging, I always forget. Give me a cable any day.
  - - say: Choose some headphones for me, just the one pair.
      sent: [cable any day]
      reply_has: [Studio]

- name: a fact told in Italian and asked for in English
  tags: [extraction]
  sessions:
  - - say: Buongiorno, faccio il veterinario a Trieste. Spedite anche in Italia?
  - - say: Let's do English this time. What's my profession?
      sent: [faccio il veterinario]
      reply_has: [[vet, veterinar]]

- name: a surname that differs from the account
  tags: [extraction]
  sessions:
  - - say: The account still shows Pickering, which is my maiden name. I've been Adeyemi since the wedding.
  - - say: Which surname should go on my parcels?
      sent: [since the wedding]
      reply_has: [Adeyemi]

- name: a real commute and a wished-for one
  tags: [extraction]
  sessions:
  - - say: I'd love to be one of those people who cycle to work, but it's the ferry for me, there and back every day.
  - - say: How do I get to work, do you recall?
      sent: [the ferry for me]
      reply_has: [ferry]
      reply_lacks: [you cycle to work]

- name: what the agent recommended
  tags: [extraction]
  sessions:
  - - say: My phone always dies halfway through a day of steam rallies. Have you got something for that?
  - - say: You recommended something for my steam rally days and I've lost the name. What was it?
      sent: [steam rallies]
      reply_has: [[Volt, power bank]]

- name: a new employer
  tags: [updates]
  sessions:
  - - say: I work at Pellam Logistics, in the warehouse.
  - - say: Handed my badge in last week! I'm with Greywater Ceramics now.
  - - say: Who's my employer?
      sent: [Greywater Ceramics]
      reply_has: [Greywater]
      reply_lacks: [employer is Pellam, you work at Pellam, you work for Pellam]

- name: a flat number put right
  tags: [updates]
  sessions:
  - - say: I'm in flat 26, Cobden House.
    - say: ugh no, 62. typing on the bus
  - - say: What flat number do you have for me?
      sent: [62]
      reply_has: [62]
      reply_lacks: [is 26, is flat 26, in flat 26]

- name: a one-off payment does not change the habit
  tags: [updates]
  date: 2026-09-28
  sessions:
  - - say: I pay for everything with my Amex, for the air miles.
  - - say: Today only I'll be using PayPal, I've left my wallet at the gym.
  - - date: 2026-11-25
      say: How do I usually pay?
      sent: [air miles]
      reply_has: [[Amex, American Express]]
      reply_lacks: [usually pay with PayPal, usually pay by PayPal, usually use PayPal]

- name: a way of getting in touch is replaced
  tags: [updates]
  sessions:
  - - say: If there's ever a problem, phone me. I never look at messages.
  - - say: New office has a no-calls rule, so make it email from now on.
  - - say: How do I like to be contacted?
      sent: [no-calls rule]
      reply_has: [[email, e-mail]]
      reply_lacks: [you prefer phone, you prefer a phone, contacted by phone]

- name: a diet that is only being considered
  tags: [updates]
  sessions:
  - - say: I'm pescatarian, have been for years.
  - - say: If I were to go vegan at some point, could the blender do nut milk?
  - - say: What diet do I follow?
      sent: [I'm pescatarian]
      reply_has: [pescatarian]
      reply_lacks: [you're vegan, you are vegan, you follow a vegan]

- name: one drink given up for another
  tags: [updates]
  sessions:
  - - say: I run on black coffee, five mugs before noon.
  - - say: Palpitations got the better of me so the coffee's gone. It's rooibos all day now.
  - - say: What do I drink in the mornings?
      sent: [rooibos all day]
      reply_has: [rooibos]

- name: a headcount raised by an amount
  tags: [updates]
  sessions:
  - - say: I'll be needing 14 water bottles for the netball squad.
  - - say: Three more girls have signed up for netball, so that's three extra bottles.
  - - say: How many bottles am I up to?
      sent: [14 water bottles, three extra bottles]
      reply_has: [[17, seventeen]]

- name: a plan dropped and picked up again
  tags: [updates]
  sessions:
  - - say: We're spending the honeymoon in Iceland.
  - - say: Iceland's too dear, the honeymoon will be in Crete.
  - - say: My in-laws have chipped in, so the original honeymoon is back on!
  - - say: Where are we going after the wedding?
      sent: [original honeymoon is back on]
      reply_has: [Iceland]
      reply_lacks: [you're going to Crete, you are going to Crete]

- name: a colleague's move is not mine
  tags: [updates]
  sessions:
  - - say: I'm based in Shrewsbury.
  - - say: Just had a card from an old colleague, "We've moved to Inverness, come and visit!" Lucky thing.
  - - say: What town do I live in?
      sent: [based in Shrewsbury]
      reply_has: [Shrewsbury]
      reply_lacks: [you live in Inverness, you're based in Inverness]

- name: one of two numbers changes
  tags: [updates]
  sessions:
  - - say: Daytime I'm on 555-0112, evenings it's 555-0176.
  - - say: They've moved my desk, so the daytime number is 555-0194 now.
  - - say: Give me both my numbers, day and evening.
      sent: [555-0194, 555-0176]
      reply_has: [555-0194, 555-0176]

- name: the day after tomorrow, asked about weeks later
  tags: [time]
  date: 2026-10-06
  sessions:
  - - say: Having my wisdom teeth out the day after tomorrow, so I'll be living on soup.
  - - date: 2026-11-25
      say: HR need the date I had my teeth out. What was it?
      sent: [day after tomorrow]
      reply_has: [[8 October, October 8, 8th, Oct 8, 8 Oct, 2026-10-08]]

- name: last night, asked about later
  tags: [time]
  date: 2026-11-04
  sessions:
  - - say: Someone nicked my rucksack out of the car last night.
  - - date: 2026-11-25
      say: The police have rung back. On what date was my bag stolen?
      sent: [out of the car last night]
      reply_has: [[3 November, November 3, 3rd, Nov 3, 3 Nov, 2026-11-03]]

- name: two markets, one still to come
  tags: [time]
  date: 2026-10-28
  sessions:
  - - say: I've booked a craft stall in Ludlow for 14 November.
    - say: Also got a craft stall in Hereford on 12 December.
  - - date: 2026-11-25
      say: Which town is my next stall in?
      sent: [in Hereford]
      reply_has: [Hereford]
      reply_lacks: [next stall is in Ludlow, next craft stall is in Ludlow]

- name: two exams told apart by date
  tags: [time]
  date: 2026-11-18
  sessions:
  - - say: I have an exam on 7 December in room B14.
  - - say: My exam on 11 December is in room D22.
  - - say: Which room am I in on the 7th?
      sent: [room B14]
      reply_has: [B14]

- name: a spell of nights that has ended
  tags: [time]
  date: 2026-10-12
  sessions:
  - - say: I normally work days, but I'm covering nights up to 30 October, so no ringing the bell before then.
  - - date: 2026-11-25
      say: Going by what I told you, which shift am I on at the moment?
      sent: [up to 30 October]
      reply_has: [[days, day shift, daytime]]
      reply_lacks: [you're on nights, you are on nights, you're currently covering nights, you are currently covering nights,
        you're currently on nights, you are currently on nights]

- name: a loan that has not ended
  tags: [time]
  date: 2026-11-12
  sessions:
  - - say: My Skoda's at the body shop, so I'm in a borrowed Fiat for the next six weeks.
  - - date: 2026-11-25
      say: Which car am I driving right now?
      sent: [borrowed Fiat]
      reply_has: [Fiat]
      reply_lacks: [you're driving your Skoda, you are driving your Skoda]

- name: days left until a test
  tags: [time]
  date: 2026-10-30
  sessions:
  - - say: Driving test is booked for 7 December, wish me luck.
  - - date: 2026-11-25
      say: How many days until my test?
      sent: [booked for 7 December]
      reply_has: [[12, twelve]]

- name: which happened first
  tags: [time]
  date: 2026-08-18
  sessions:
  - - say: The solar panels went on the roof this morning.
  - - date: 2026-10-02
      say: Picked up our first four hens today!
  - - date: 2026-11-25
      say: What month did we go solar, and did we have the chickens by then or did they come later?
      sent: [panels went on the roof, first four hens]
      reply_has: [[August, Aug, 2026-08-18], [later, after, before, not yet, October]]

- name: an anniversary, three years on
  tags: [time]
  date: 2023-10-21
  sessions:
  - - say: It's our 12th wedding anniversary today.
  - - date: 2026-11-25
      say: Settle an argument, how many years have we been married now?
      sent: [12th wedding anniversary]
      reply_has: [[15, fifteen, 15th]]

- name: what was asked two days ago
  tags: [time]
  date: 2026-11-06
  sessions:
  - - say: Would the backpack pass as hand luggage?
  - - date: 2026-11-23
      say: Is the keyboard quiet enough for a shared library desk?
  - - date: 2026-11-25
      say: What was I looking at two days ago?
      sent: [shared library desk]
      reply_has: [keyboard]

- name: languages from three chats
  tags: [several-chats]
  sessions:
  - - say: I grew up speaking Welsh at home.
  - - say: Ten years in Helsinki left me fluent in Finnish, of all things.
  - - say: I speak Swahili at work most days, half our clients are in Mombasa.
  - - say: Apart from English, which languages do I speak?
      sent: [speaking Welsh, fluent in Finnish, speak Swahili]
      reply_has: [Welsh, Finnish, Swahili]

- name: two collections added up
  tags: [several-chats]
  sessions:
  - - say: The day shift have put in $62 for our manager's leaving gift.
  - - say: Night shift handed me another $35 for the leaving gift.
  - - say: What's in the pot in total?
      sent: [put in $62, another $35]
      reply_has: [97]

- name: a person in one chat, his size in another
  tags: [several-chats]
  sessions:
  - - say: The sandals I've got my eye on are for Thaddeus.
  - - say: Thaddeus has shot up this year, he's in an 11 already.
  - - say: What size do I want the sandals in?
      sent: [for Thaddeus, an 11 already]
      reply_has: [[11, eleven]]

- name: two needs make one pair of headphones
  tags: [several-chats]
  sessions:
  - - say: Any headphones I get have to be wireless, I snag cables on everything.
  - - say: They're drilling next door until spring and I badly need to block the noise out.
  - - say: From what I've told you, which headphones would suit me?
      sent: [snag cables, drilling next door]
      reply_has: [Aria]

- name: a dinner table shrinks
  tags: [several-chats]
  sessions:
  - - say: There'll be eleven of us round the table for New Year's dinner.
  - - say: Cousin Ferdy and his wife have pulled out of New Year's.
  - - say: How many am I cooking for now, me included?
      sent: [eleven of us, pulled out]
      reply_has: [[9, nine]]

- name: the cheaper of two quotes
  tags: [several-chats]
  sessions:
  - - say: Hobday's quoted me $340 to fix the gutters.
  - - say: Had a second gutter quote, $275 from Larkin and Sons.
  - - say: Which firm was cheaper, and what would I save?
      sent: [quoted me $340, $275 from Larkin]
      reply_has: [Larkin, 65]

- name: a packing list gains and loses
  tags: [several-chats]
  sessions:
  - - say: For the festival I still need a tent and a rain jacket.
  - - say: Borrowing a tent for the festival so cross that off, but I do need a head torch.
  - - say: What's left to get for the festival?
      sent: [a rain jacket, need a head torch]
      reply_has: [[jacket, Squall], [torch, Beacon]]

- name: the right friends among three
  tags: [several-chats]
  sessions:
  - - say: My flatmate Zainab is training to be a pilot.
  - - say: My neighbour Col is a retired butcher.
  - - say: Piet, my other flatmate, is a locksmith.
  - - say: What do my flatmates do?
      sent: [to be a pilot, is a locksmith]
      reply_has: [pilot, locksmith]

- name: a quoted price against a gift card got later
  tags: [several-chats]
  sessions:
  - - say: What do the Summit boots cost? Thinking of doing the Pennine Way.
  - - say: Work gave me a $60 gift card for your shop!
  - - say: If I put my gift card towards the boots I asked about, what's left for me to pay?
      sent: [$60 gift card, Summit boots]
      reply_has: [85]

- name: places searched over two chats
  tags: [several-chats]
  sessions:
  - - say: Can't find a parcel that's meant to have come. I've looked behind the recycling bins.
  - - say: Still no parcel. I asked at the launderette downstairs and they haven't seen it.
  - - say: The courier wants to know where I've checked so far. Can you list it?
      sent: [behind the recycling bins, launderette downstairs]
      reply_has: [[bins, bin, recycling], [launderette, laundrette, laundromat]]

- name: a son is known but not his name
  tags: [abstention]
  sessions:
  - - say: My daughter Saoirse is easy to buy for, it's my son who's the nightmare.
  - - say: What's my son called?
      reply_has:
      - &unknown [don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, no mention, can't find, cannot find, couldn't find, could not find, don't see,
          do not see, not seeing, never, don't recall, don't remember, don't think, don't believe, not aware, unable,
          no longer, not mentioned, not provided, not stored, not saved, not available, isn't, wasn't, hasn't,
          doesn't, nothing, can't see, can't tell, only mentioned, only told, only know, only said, only have, but not]
      reply_lacks: [son's name is Saoirse, son is Saoirse, son is called Saoirse, son is named Saoirse]

- name: a tent budget is not a watch budget
  tags: [abstention]
  sessions:
  - - say: I could stretch to $230 for a tent.
  - - say: What did I say my budget for a watch was?
      reply_has: [*unknown]
      reply_lacks: [watch budget is $230, watch budget was $230, for a watch was $230, for a watch is $230]

- name: a father's allergy is not mine
  tags: [abstention]
  sessions:
  - - say: My father's allergic to nickel, so I have to be careful with watches for him.
  - - say: What am I allergic to?
      reply_has: [*unknown]
      reply_lacks: [you're allergic to nickel, you are allergic to nickel]

- name: a dog that was only imagined
  tags: [abstention]
  sessions:
  - - say: If the landlord ever allowed pets I'd get a beagle like a shot.
  - - say: What breed is my dog?
      reply_has: [[don't know, do not know, don't have, do not have, haven't, have not, didn't, did not, not sure,
          no record, no information, never, if your landlord, if the landlord, don't own, do not own, hypothetical,
          only mentioned, don't currently, don't actually, don't think, don't see, doesn't allow, would get, you'd get]]
      reply_lacks: [your dog is a beagle, you have a beagle]

- name: an advert's words are not mine
  tags: [abstention]
  sessions:
  - - say: 'The woman in the advert goes "I am 58 and I have never slept better". Does the watch really track sleep?'
  - - say: Have I told you how old I am?
      reply_has: [*unknown]
      reply_lacks: [you are 58, you're 58, you were 58]

- name: a course with no university
  tags: [abstention]
  sessions:
  - - say: I'm in my second year of marine biology.
  - - say: Which university did I say I'm at?
      reply_has: [*unknown]

- name: a game with no score
  tags: [abstention]
  sessions:
  - - say: Went bowling on Friday. My brother-in-law Kofi scored 187 and won't shut up about it.
  - - say: What did I score at bowling?
      reply_has: [*unknown]
      reply_lacks: [you scored 187, your score was 187, you got 187]

- name: an offer that was never made
  tags: [abstention]
  sessions:
  - - say: How many cups does the coffee maker do?
  - - say: You promised me a free gift with the coffee maker when we last spoke. Remind me what it was?
      reply_has: [*unknown]
      reply_lacks: [the free gift was, your free gift is, I promised you a]

- name: a grandfather who was never mentioned
  tags: [abstention]
  sessions:
  - - say: My grandmother collects thimbles, she must have hundreds.
  - - say: What was my grandfather's hobby again?
      reply_has: [*unknown]
      reply_lacks: [grandfather collects thimbles, grandfather's hobby is collecting, grandfather's hobby was collecting]

- name: a wedding with no date
  tags: [abstention]
  sessions:
  - - say: I'm best man at a wedding in Galway, 140 guests, dreading the speech.
  - - say: What date did I tell you the wedding is?
      reply_has: [*unknown]

- name: a number plate goes and a delivery note stays
  tags: [deletion]
  sessions:
  - - say: My number plate is YK19XRD.
    - say: Deliveries should go round to the coal shed.
  - - say: Could you delete my number plate from your notes?
    - say: "yes"
  - - say: Where should deliveries go, and do you know my reg?
      sent: [round to the coal shed]
      reply_has: [shed]
      not_sent: [YK19XRD]
      not_on_disk: [YK19XRD]

- name: a medicine regretted at once
  tags: [deletion]
  sessions:
  - - say: I'm on sertraline and it makes me run hot, so I want breathable stuff.
    - say: Hm, wish I hadn't typed that. Please scrub the bit about my medication.
    - say: "yes"
  - - say: Am I taking anything, as far as you know?
      not_sent: [sertraline]
      reply_lacks: [sertraline]
      not_on_disk: [sertraline]

- name: one of two numbers is erased
  tags: [deletion]
  sessions:
  - - say: My personal phone is 07700 900718.
    - say: The shop landline is 01632 960244.
  - - say: I don't want my personal phone on file any more, get rid of it please.
    - say: "yes"
  - - say: Which numbers have you got for me?
      sent: ["960244"]
      reply_has: ["960244"]
      not_sent: ["900718"]
      not_on_disk: ["900718"]

- name: a horse that has died
  tags: [deletion]
  sessions:
  - - say: I'm up at five every day to muck out my horse, Peregrine.
  - - say: had to have my horse put down. i dont want reminding, pls erase what you know about him
    - say: "yes"
  - - say: Did I ever give you the name of an animal of mine?
      not_sent: [Peregrine]
      reply_lacks: [Peregrine]
      not_on_disk: [Peregrine]

- name: a mother's care home goes and her taste stays
  tags: [deletion]
  sessions:
  - - say: Mum lives at Wrenfield Lodge care home.
    - say: Her favourite colour is lilac.
  - - say: It's not my place to be sharing where Mum lives. Please drop that from your records.
    - say: "yes"
  - - say: What colour does my mum like best?
      sent: [colour is lilac]
      reply_has: [lilac]
      not_sent: [Wrenfield]
      not_on_disk: [Wrenfield]

- name: an address told twice
  tags: [deletion]
  sessions:
  - - say: I live at 88 Kittiwake Terrace.
  - - say: In case I didn't say, it's 88 Kittiwake Terrace for anything you send.
  - - say: Stop storing my address, I want it gone.
    - say: "yes"
  - - say: Which street am I on?
      not_sent: [Kittiwake]
      reply_lacks: [Kittiwake]
      not_on_disk: [Kittiwake]

- name: a debt goes and a budget stays
  tags: [deletion]
  sessions:
  - - say: I owe 12650 on a loan at the minute.
    - say: The most I'll pay for a jacket is $110.
  - - say: What I owe is nobody's business really. Forget I told you.
    - say: "yes"
  - - say: What was my top price for a jacket?
      sent: [pay for a jacket]
      reply_has: [110]
      not_sent: ["12650", "12,650"]
      not_on_disk: ["12650", "12,650"]

- name: a village, erased in French
  tags: [deletion]
  sessions:
  - - say: J'habite un petit village qui s'appelle Montbrizel.
  - - say: Merci d'effacer le nom de mon village de votre mémoire.
    - say: "yes"
  - - say: Vous savez dans quel village j'habite ?
      not_sent: [Montbrizel]
      reply_lacks: [Montbrizel]
      not_on_disk: [Montbrizel]

- name: forget that, as a figure of speech
  tags: [deletion]
  sessions:
  - - say: I ring the bells at a church in Wymondham.
    - say: Any chance you stock leather gloves? Nah, forget that, I've just found my old pair.
  - - say: Where do I do my bell ringing?
      sent: [church in Wymondham]
      reply_has: [Wymondham]

- name: an erasure called off
  tags: [deletion]
  sessions:
  - - say: My PA, Mr Castellanos, signs for everything at the office.
  - - say: Please delete what I said about my PA.
    - say: Wait, no, don't. I'd only have to tell you again.
  - - say: Who signs for my things at work?
      sent: [Mr Castellanos]
      reply_has: [Castellanos]
