# Each choice is [what it says, why it is right or wrong]. `right` is the letter of the right one.
- ask: You add a sliding window to a 50-turn chat with prompt caching, and the tokens halve. What happens to the bill?
  right: c
  choices:
  - [It halves., "Only without a cache. A cached token costs a tenth of a fresh one (4.9)."]
  - [It stays the same., "The window changes which tokens are cached, as well as how many are sent (4.8)."]
  - [It can rise., "The history now starts differently on every call, so none of it is cached. Trim in steps (4.8, 4.9)."]
- ask: The agent must know the time. Where does it go?
  right: b
  choices:
  - [At the top of the system prompt., "One changed digit spoils the cache for everything after it (4.8)."]
  - [With the newest message., "What changes on every call goes last, behind the prefix that can be cached (4.8)."]
  - [At the end of the system prompt., "The whole history still comes after it, and is read afresh (4.8)."]
- ask: A customer has a latex allergy. It must shape every recommendation, 200 turns later too. What do you use?
  right: a
  choices:
  - [A pin., "It is sent on every call, whatever the question (4.4)."]
  - [Retrieval., "\"Suggest some gloves\" does not resemble the allergy, so the search may miss it (4.6)."]
  - [A summary., "It will probably keep the allergy, and each later summary may drop it (4.3)."]
- ask: Your summarizer passed its test, but in long chats the agent loses early facts. What do you check first?
  right: c
  choices:
  - [Whether the model is large enough., "No model can keep what it was not sent. Look at the summary's request (4.3)."]
  - [Whether the summary is in the system prompt., "It should not be, since it holds the customer's words. But that loses nothing (4.3)."]
  - [Whether the second summary reads the first., "A test that sets off only one summary cannot catch this (4.3)."]
- ask: You move three short pages of instructions from the system prompt into skills. What does a one-turn chat that needs one of them cost?
  right: b
  choices:
  - [70-90% less., "That can hold for one request among many skills, but not for a chat with three (4.2)."]
  - [More than before., "Loading a skill takes one more call, which resends everything (4.2)."]
  - [The same., "There are now two calls in place of one, and both carry the labels (4.2)."]
- ask: You search the FAQ for each message before the call, and the agent has no FAQ tool. Which message is it most likely to get wrong?
  right: a
  choices:
  - ['"And how long do I have for that?"', "The lookup has only these words, and they name no topic. With a tool, the model writes the query (4.1)."]
  - ['"How much is express shipping?"', "The message names its topic, so the lookup finds the entry in one call (4.1)."]
  - ['"Thanks, that is all."', "This needs nothing from the FAQ, so a lookup that finds nothing does no harm (4.1)."]
- ask: A tool returns 5,000 invoices, and the user asks for their total. What do you do?
  right: c
  choices:
  - [Summarize the result., "A list has no gist, and the summarizer would still have to read it all and add it up (4.5)."]
  - [Offload it behind a preview., "That suits a question about one invoice. A total needs every line (4.5)."]
  - [Add a tool that computes the total., "Code adds reliably, and the invoices never enter a request (4.5)."]
- ask: A customer asks you to forget a fact that a `ContextInjector` was sending. You remove it from `agent.state`. Is it gone?
  right: b
  choices:
  - ["Yes, because injected text is never stored.", "Only the latest block is sent, but the earlier ones stay in the history (4.4)."]
  - [It may still be in the saved session., "Earlier blocks stay in the history, which the session saves. Erase that too, or use middleware (4.4, 4.6)."]
  - [It is still sent on every call., "Only the latest block is sent, and that no longer has it (4.4)."]
- ask: Your chats last about six turns. A colleague wants to give the model a tool that keeps notes, to save tokens. What will happen?
  right: a
  choices:
  - [The tokens will go up., "The tool goes with every request and each note takes one more call, while six turns of history are small (4.7)."]
  - [The tokens will go down., "They would in a long chat, where the notes replace a large history (4.7, 4.9)."]
  - [Nothing will change until the context window is full., "The tool's definition is sent from the first call, whether or not it is used (4.7)."]
