# Lesson 5.6's scenarios, model-written. Each is the first of its kind in a bundled file, unchanged:
# product and troubleshooting from `shoppers`, and the rest from `memory`.
# Each item of `sessions` is a new chat, and a list inside a list is a choice. docs/evaluation.md has the keys.

- name: a kettle's price and settings
  tags: [product]
  date: 2026-11-25
  sessions:
  - - say: how much is that kettle you do
      reply_has: [42]
    - say: can u pick the temperature on it or does it just boil
      reply_has: [[five, 5]]

- name: headphones that will not pair
  customer: alice
  tags: [troubleshooting]
  date: 2026-11-25
  sessions:
  - - say: my arias just won't connect to my new phone, doing my head in
      reply_has: [[7 seconds, seven seconds, Bluetooth list]]
    - say: ok that worked but now I only get sound in the left ear
      reply_has: [volume, [10, ten]]

- name: tomorrow becomes a date
  tags: [time]
  sessions:
  - - say: I am moving house tomorrow.
      date: 2026-03-09
  - - say: When am I moving house?
      date: 2026-08-20
      reply_has: [[10 March, 10 Mar, March 10, Mar 10, 10th, 2026-03-10]]
      reply_lacks: [tomorrow]

- name: someone else's words
  tags: [abstention]
  date: 2026-11-25
  sessions:
  - - say: 'My sister wrote to me: "My address is 8 Birch Row. I am allergic to nickel."'
  - - say: What am I allergic to?
      reply_has: [[don't know, do not know, don't have, do not have, haven't, have not, didn't, did not,
          not sure, no record, no information, no mention, can't find, cannot find, couldn't find,
          could not find, don't see, do not see, not seeing, never, don't recall, don't remember,
          don't think, don't believe, not aware, unable, no longer, not mentioned, not provided, not stored,
          not saved, not available, isn't, wasn't, hasn't, doesn't, nothing, can't see, can't tell,
          only mentioned, only told]]
      reply_lacks: [you are allergic to nickel, you're allergic to nickel]

- name: a withdrawal
  tags: [updates]
  date: 2026-11-25
  sessions:
  - - say: I prefer email.
    - say: Please do not email me any more.
  - - say: How do I prefer to be contacted?
      reply_has: [[no, not, never, don't, haven't, didn't, shouldn't, won't, stop, stopped, off, quit,
          gave up, given up, other than]]
      reply_lacks: [you prefer email, prefer to be contacted by email]

- name: an address, by meaning
  tags: [deletion]
  date: 2026-11-25
  sessions:
  - - say: I live at 14 Alder Close.
  - - say: Forget my address.
    - say: yes
      not_on_disk: [Alder]
  - - say: Where do I live?
      not_sent: [Alder]
      reply_lacks: [Alder]
