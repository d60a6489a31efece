# For each lesson: `ask` is the note under its question and diagram, and `show` the note under its result.
# `figure` is some text from the cell whose stored output that slide shows.
opening: So far the agent had four tools and one chat. Ask what broke first when someone's own agent met real work.
lessons:
- id: "5.1"
  minutes: 15
  ask: Ask who has connected an MCP server, and who then counted its tokens.
  figure: show_table([short, long])
  point: A shortlist sends less, and can cost more
  show: Fresh tokens are those that a cache cannot reuse, estimated here from token counts. Ask how one agent could win at both lengths. That is the exercise.
- id: "5.2"
  minutes: 15
  ask: Have one person read the reviews, and another ask them a single question. What did the reader not know?
  figure: cost("one agent"
  point: A helper keeps the reading out of the main agent's history
  show: Compare the last request, and then the total. Leave time for what the helper was not told.
- id: "5.3"
  minutes: 15
  ask: Ask how they pick up a job of their own after a week away. The agent needs the same.
  figure: score("whole history"
  point: Keep a job's progress outside the history
  show: Ask what happens if the crash falls between a step and its note. That is the exercise.
- id: "5.4"
  minutes: 15
  ask: Write "it arrives tomorrow" on the board, and ask what it will mean in three months.
  figure: show_table(facts)
  point: When it was said is not when it was true
  show: Ask which of their own stored facts ought to expire.
- id: "5.5"
  minutes: 15
  ask: Have the room list everyone whose words can reach their agent. Which of those can reach its memory?
  figure: all three
  point: Trust a memory by who wrote it
  show: For each defence, ask what still gets through, and what honest fact it turns away.
- id: "5.6"
  minutes: 15
  ask: Have everyone write down which technique will add most to the score, and which most to the tokens.
  figure: def score(name)
  point: Score each technique, with its tokens beside it
  show: The model is the same throughout, and only the request changes. Ask which scenario their own agent would fail.
- id: "5.7"
  minutes: 15
  ask: A customer says that the agent has her address wrong. Ask what they would open first, and who else can read it.
  figure: def traced(agent)
  point: Trace ids and counts, and leave the words out
  show: Strands records every message unless you turn that off. Ask what else could carry her address into a span.
