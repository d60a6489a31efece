# For each lesson: `ask` is the note under its question and diagram, and `show` the note under its result.
# `figure` is some text from the cell whose stored output that slide shows.
opening: Memory was what we keep. Now we choose what to send. Ask who knows their own agent's tokens a call.
lessons:
- id: "4.1"
  minutes: 15
  ask: Take a vote on whether to put everything in the prompt. For a small shop, those in favour are right.
  figure: axes.barh(
  point: A stuffed prompt grows with the shop, and a layered one hardly does
  show: The stuffed bars are estimated from token counts. The layered ones include both calls.
- id: "4.2"
  minutes: 15
  ask: Ask who owns the returns policy where they work. A skill gives that person a file.
  figure: two_calls =
  point: Three skills cost more than they save
  show: The saving needs many skills, and then the labels become the problem.
- id: "4.3"
  minutes: 15
  ask: Have people write their own summary prompt before they see ours, and compare the facts kept.
  figure: careful = ask(PROMPT)
  point: A summary keeps more when its prompt says what it is for
  show: Leave time for the second summary. It is the bug that people go home and find.
- id: "4.4"
  minutes: 15
  ask: Ask for one fact that their agent must never lose.
  figure: pinning = ContextInjector(
  point: What is outside the history cannot be trimmed
  show: A pin is sent, which is not the same as obeyed. A hard limit belongs in the tool.
- id: "4.5"
  minutes: 15
  ask: Ask for the largest result that any of their tools returns.
  figure: pairs = {
  point: Summarize prose, and offload lists
  show: The table leaves out the details that the summary lost. Ask which of their tools could compute its answer.
- id: "4.6"
  minutes: 15
  ask: A summary guesses what will matter. Ask what we could do if we waited for the question.
  figure: methods = {"newest first"
  point: Let the question choose its context
  show: The first row is a sliding window. Ask for a question that no search would serve.
- id: "4.7"
  minutes: 15
  ask: Read out the customer's six messages, and have pairs write their own notes before the model does.
  figure: MARKS = {
  point: The model chooses what to keep, by meaning
  show: Ask what rule could have made the same choices, and then what the choosing cost.
- id: "4.8"
  minutes: 15
  ask: This lesson runs live on a tiny model, so the times will differ round the room. The shape will not.
  figure: figure.subplots(1, 2
  point: Trim in steps, or the history is never cached
  show: Both windows hold about as much. Only one lets the start of the request stand still.
- id: "4.9"
  minutes: 15
  ask: Have everyone write down three winners, for facts, tokens and the bill.
  figure: builders = [
  point: On a short chat with a cache, full history comes close to the best
  show: Read the last column, where only retrieval is cheaper. Our own finished agent sends the most tokens here. Ask what it buys that this test does not score.
