# Each choice is [what it says, why it is right or wrong]. `right` is the letter of the right one.
- ask: Alice's hobby is in the file and the agent has a recall tool, but it says that it knows nothing about her. What do you look at first?
  right: a
  choices:
  - [Whether the hobby is in any request., "A stored fact does nothing until it is sent. The model may never have called the tool (3.1)."]
  - [Whether the model is large enough to remember her., "No model keeps anything between calls, whatever its size (3.1)."]
  - [Whether the process was restarted., "The file outlives the process. Something still has to read it into a request (3.1)."]
- ask: One process serves one customer, with memory in one JSON file. Can a write be lost to a race?
  right: a
  choices:
  - [It can., "Two tool calls in one reply run at the same time, and each saves its own copy of the file (3.2)."]
  - ["It cannot, because a race needs two processes.", "Two threads will do, and Strands starts one for each tool call (3.2)."]
  - [Not with a lock around the save., "Both copies are stale before the lock is taken. It must cover the load too (3.2)."]
- ask: Your tool is `recall(customer_id)`. What stops Bob from reading Alice's record?
  right: c
  choices:
  - [A firm rule in the system prompt., "A prompt cannot check who is typing. Bob can say that he is Alice (3.3)."]
  - [Customer ids that are hard to guess., "That slows him down until one leaks. The tool still trusts what it is given (3.3)."]
  - ["Removing the argument, and taking the id from the login.", "The model can then neither see nor choose it (3.3)."]
- ask: Sessions are saved in S3. Alice gave her shoe size yesterday, and opens a new chat today. Is it sent?
  right: b
  choices:
  - ["It is, because it is in the bucket.", "It is stored under yesterday's session id, and nothing fetches it (3.4)."]
  - [It is not sent., "A session continues one chat. Crossing between chats is the job of customer memory (3.4)."]
  - [Only if the same machine answers., "The machine makes no difference. The session id does (3.5)."]
- ask: Your Lambda function saves sessions under `/tmp`. It passes your tests, but customers say that it sometimes forgets the chat. Why?
  right: c
  choices:
  - [Their chats are too long for a snapshot., "A snapshot holds the whole history, and takes one read at any length (3.5)."]
  - [The model is not deterministic., "The earlier messages are missing from the request, so no model could know them (3.5)."]
  - [Their next message reached another instance., "Each instance has a disk of its own. Keep sessions where all of them can reach (3.5)."]
- ask: A new fact is 0.9 similar to a stored one. Should it replace it?
  right: b
  choices:
  - ["It should, because it is nearly the same fact.", "A work address is very like a home address, and must not replace it (3.6)."]
  - [The score cannot say., "Similarity finds the pair. Whether both can be true is a judgement, which a model can make, though not always rightly (3.6)."]
  - [Only if the score is above 0.95., "Pairs that must be kept can score higher than pairs that must be replaced, so no threshold is safe (3.6)."]
- ask: You delete a customer's AgentCore records, and the listing is now empty. Can you tell them that it is all erased?
  right: c
  choices:
  - ["You can, because nothing is listed.", "The events still hold every word, and a listing can miss the latest writes (3.7)."]
  - ["You can, if the delete raised no error.", "You can only delete what was listed, and extraction may still be running (3.7)."]
  - [Not yet., "Delete the events too, wait out the lag, and look again (3.7)."]
- ask: You give a store of your own to `MemoryManager`. Which of these does Strands now do for you?
  right: b
  choices:
  - [It keeps each customer's memories apart., "Strands has no idea of a customer. Your store must use a namespace for each (3.8)."]
  - [It searches the store before each turn., "It also hands the store each finished turn. Everything else is your store's job (3.8)."]
  - [It deletes a fact that has been corrected., "The interface has no delete. Replacing and erasing are methods that you add (3.8)."]
- ask: Customers will ask things such as "Where did I live before I moved?", and you cannot list those questions in advance. What should the store keep?
  right: a
  choices:
  - ["Their own words, with dates.", "Nothing is thrown away, and you can still extract facts from the words later (3.8)."]
  - [The current value of each fact., "The old city went when the new one replaced it (3.8)."]
  - [The agent's replies., "A reply can repeat a stale memory or invent one, and the store would then learn it (3.8)."]
