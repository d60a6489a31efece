# Each choice is [what it says, why it is right or wrong]. `right` is the letter of the right one.
- ask: You send only the three tools nearest to each message. In long chats the tokens fall, but the bill rises. Why?
  right: b
  choices:
  - [The search for tools is billed too., "It compares a few embeddings, which costs next to nothing beside a model call (5.1)."]
  - [Each new list spoils the cache., "Definitions open the request, so the whole history behind them is read afresh. Keep what is loaded (5.1)."]
  - [The model calls more tools., "It might, but then the tokens would rise as well (5.1)."]
- ask: A customer said that she has wide feet. Later a sub-agent reads the reviews, and advises her usual size. What do you check first?
  right: a
  choices:
  - [The message that the helper was sent., "It sees none of the parent's history. Put what it must know into its briefing, from your code (5.2)."]
  - [Whether the remark is still in the parent's history., "It can be there, and even pinned, and never reach the helper (5.2)."]
  - [Whether the helper's model is large enough., "No model can use what it was not told (5.2)."]
- ask: A job pays a refund, and then notes that it is done. It crashes between the two, and is resumed. What prevents a second refund?
  right: c
  choices:
  - [Writing the note before paying., "Then the same crash leaves a note and no refund, and the customer is skipped (exercise 5.3)."]
  - [A larger context window., "A window ends with its process, and no record says that the refund was paid (5.3)."]
  - [A key by which the bank knows a repeat., "No order of the two writes is safe, so the step must be harmless to do twice (exercise 5.3)."]
- ask: 'On 10 April a customer says: "I moved to Leeds on 1 March." What should memory keep?'
  right: c
  choices:
  - ["Leeds, in place of the old town.", "That serves today, but cannot say where she lived in February (5.4)."]
  - ["Both towns, each with the day on which it was said.", "Then she seems to have spent March in the old town (5.4)."]
  - ["Both towns, with when each was said and when it was true.", "One date says where she lived in March, and the other why March's parcel went astray (5.4)."]
- ask: A line in a product review was stored as a customer's preference. Which change would stop it, however it was worded?
  right: a
  choices:
  - [Store only what the customer typed., "A review cannot choose where it enters the chat. Mind that a tool's result has the role `user` too (5.5)."]
  - [Refuse any text that reads like an instruction., "A planted preference can read just like a real one (5.5)."]
  - [Tell the model to ignore reviews when it saves., "That may help, but the prompt and the review are both only text to the model. Enforce it in code (5.5)."]
- ask: A scenario's `sent` check passes, and its `reply_has` check fails. What have you learnt?
  right: b
  choices:
  - [Memory lost the fact., "The fact was in the request, so it was both stored and found (5.6)."]
  - ["The fact reached the model, so read the reply next.", "The model may have missed the fact, or it may have given it in words that the check does not know (5.6)."]
  - [The request needs a larger budget., "More text cannot help a fact that is already there, and it may distract the model from it (5.6, 5.7)."]
- ask: Redaction is on, and yet a customer's address turns up in your tracing service. Where do you look first?
  right: a
  choices:
  - [At the error messages of your tools., "A span records an exception's text as it is, so keep personal data out of it (5.7)."]
  - [At the arguments of your tools., "Redaction hides a tool's arguments and its result, as it does the messages (5.7)."]
  - [At what memory adds to the request., "That text is part of the messages, which redaction hides (5.7)."]
