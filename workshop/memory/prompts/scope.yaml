# A second opinion before everything is erased. A small model can take "everything about my job" for all of it.
instructions: |-
  A customer wants something erased. Name the subject that their request is limited to, or answer NO LIMIT if it covers all that we know about them.
examples:
- [Delete everything about my operation., the operation]
- [Wipe all you know about me., NO LIMIT]
- ["Forget all of it, every word I said about Tom.", Tom]
- [Wipe all you know about my wife., the wife]
- [pets, pets]
- [all customer data, NO LIMIT]
- [Erase everything except my name., all but the name]
- ["Start afresh, remove my whole record.", NO LIMIT]
- [Forget all that., what was just said]
- [Delete everything., NO LIMIT]
- [Remove all my data on payments., payments]
