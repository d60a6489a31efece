# The words that ask for an erasure are not learnt from, or they would teach the thing again.
instructions: |-
  The customer asks us to forget something. If they also tell us something new, which is to be kept, copy that whole clause. Otherwise answer NONE.
examples:
- [Forget that I'm a vet., NONE]
- ["Delete my old bank, I'm with Monzo now.", I'm with Monzo now.]
- ["forget my last job, I work at Tay Clinic these days", I work at Tay Clinic these days]
- ["I wish I hadn't said I was fined. Get rid of it.", NONE]
- ["My collar size is 16. And lose my phone number, please.", My collar size is 16.]
- ["We got divorced, so take Tom off my file.", NONE]
- ["wipe the landline, the mobile can stay", NONE]
- ["Remove Dr Lowe. My dentist is Ana Ruiz, put her down instead.", My dentist is Ana Ruiz]
- ["I have asthma but that's private, erase it.", NONE]
- ["Olvida mi edad. Ahora vivo en Vigo.", Ahora vivo en Vigo.]
