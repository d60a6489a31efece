# For each lesson: `ask` is the note under its question and diagram, and `show` the note under its result.
# `figure` is some text from the cell whose stored output that slide shows.
opening: Ask who has seen an assistant forget something. Collect two stories, and promise to explain both.
lessons:
- id: "1.1"
  minutes: 15
  ask: Take a vote between the model and the agent. Then have everyone run the lesson, and stop at each Predict.
  figure: watched = Agent
  point: The name is in the request, and nowhere else
  show: One question was typed, and three messages were sent. Point out the words "saved reply", and have people try their own name.
- id: "1.2"
  minutes: 15
  ask: Have people sketch the cost of each turn on paper first. Most draw a flat line.
  figure: xray.plot()
  point: Every call pays for all the turns before it
  show: The left is one call, and the right is the bill. Ask what a thousand turns would cost.
- id: "1.3"
  minutes: 15
  ask: Ask what a customer usually says first. It is their name and their problem, which a window drops first.
  figure: asked.show(
  point: It did not forget. It was not sent
  show: This is the habit to take home. When a reply is wrong, read the request before you change the prompt.
