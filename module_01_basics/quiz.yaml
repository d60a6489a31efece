# Each choice is [what it says, why it is right or wrong]. `right` is the letter of the right one.
- ask: Two customers are served by two agents that share one model object. Can one learn the other's name?
  right: b
  choices:
  - [Yes. The model has read both names., "It read them and kept neither. Each call starts from nothing but its request (1.1)."]
  - ["No, unless they share a list of messages.", "The conversation lives in `agent.messages`. Sharing the agent leaks it, and sharing the model does not (1.1)."]
  - [Only if the second one asks soon afterwards., "Time plays no part. The model keeps nothing, however soon you ask (1.1)."]
- ask: A chat of 10 turns sent 2,000 tokens in all. Roughly how many will 100 turns of the same kind send?
  right: c
  choices:
  - ["2,000", "That would need every call to shrink. Each is larger than the last (1.2)."]
  - ["20,000", "That holds if each call sends only its own turn. It sends all the earlier ones too (1.2)."]
  - ["Up to 200,000", "There are ten times the calls, and they average up to ten times the size (1.2)."]
- ask: You never set a sliding window. At turn 30 the agent has forgotten the name from turn 1. What is the likeliest cause?
  right: a
  choices:
  - [The name is no longer being sent., "A default agent keeps 40 messages, which is 20 plain turns. The X-ray shows what dropped out (1.3)."]
  - [The model's attention has faded., "That can happen in a very long request, but look at the request first. Here the name is not in it (1.3)."]
  - [The context window overflowed., "An overflow is an error for the whole request, not a quiet loss (1.2)."]
- ask: You ask for longer replies, and type the same messages as before. What happens to the input tokens?
  right: b
  choices:
  - [Nothing. Replies are output., "A reply is output once, and then input on every later call (1.2)."]
  - [They grow., "Each reply joins the history, and is sent again with every later message (1.2)."]
  - [They shrink., "Nothing here takes anything out of the request (1.2)."]
- ask: Your agent keeps only its last five messages. Can a request still be too large?
  right: a
  choices:
  - [Yes., "A sliding window counts messages, and one pasted log can outweigh the whole context window (1.3)."]
  - [No. That is what a sliding window is for., "It caps the number of messages, and knows nothing of their size (1.3)."]
  - [Only after many turns., "The number of turns no longer matters. The size of one message does (1.3)."]
