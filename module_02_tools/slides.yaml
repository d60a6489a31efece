# For each lesson: `ask` is the note under its question and diagram, and `show` the note under its result.
# `figure` is some text from the cell whose stored output that slide shows.
opening: From here on there is one shop. Show a few rows of its catalog.
lessons:
- id: "2.1"
  minutes: 15
  ask: Ask who runs the function. Many think that the model does. Walk round the loop once before they type it.
  figure: '"definition": size'
  point: A tool costs its definition, and then its result, on every call
  show: Read down each column. The definition is there before it is needed, and the result stays after.
- id: "2.2"
  minutes: 15
  ask: Read out the four messages, and let the room route them. They use the same clues as the model.
  figure: goodbye.last.show()
  point: Even a goodbye carries every definition
  show: Ask what forty tools would cost. Then ask why we do not simply shorten the descriptions.
- id: "2.3"
  minutes: 15
  ask: Ask which columns of their own product table a customer never asks about.
  figure: '"says waterproof"'
  point: Cut what nobody asks about, and no more
  show: The lean result is the cheapest, and cannot answer the next question. A saving needs a check beside it.
