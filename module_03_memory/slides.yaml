# For each lesson: `ask` is the note under its question and diagram, and `show` the note under its result.
# `figure` is some text from the cell whose stored output that slide shows.
opening: Ask what a good shop assistant remembers about a regular, and what would be unsettling.
lessons:
- id: "3.1"
  minutes: 15
  ask: Something must write, and something must read. Have the room name both before they run it.
  figure: has_hobby =
  point: A memory is old text in a new request
  show: The first call knew nothing. The fact arrived as a tool's result.
- id: "3.2"
  minutes: 15
  ask: Give pairs a minute to find three ways in which the JSON file loses data. Few find the race.
  figure: "facts in the file:"
  point: Two calls said "Saved", and one fact is left
  show: Nothing in the request shows the loss. The model here is scripted, to force the race every time.
- id: "3.3"
  minutes: 15
  ask: Let people play Bob, and read out their best trick.
  figure: "address sent:"
  point: A model cannot leak what it was never sent
  show: We judged the requests, not the replies. Ask where the customer's id comes from in their own agent.
- id: "3.4"
  minutes: 15
  ask: Ask how they would test that a session survives. Most such tests never leave the process.
  figure: command = [sys.executable
  point: Only what was stored outlives the process
  show: Then ask whether a new chat has the code. It does not, because a session is not a customer.
- id: "3.5"
  minutes: 15
  ask: Say that S3 is an emulator here. The cells pause while each new process starts.
  figure: watched = Watched(
  point: One read and one write a turn, on any storage
  show: Ask what happens when two messages for one session arrive together.
- id: "3.6"
  minutes: 15
  ask: Ask whether a work address should replace a home address, and how code could tell.
  figure: PAIRS = [
  point: Similar is not the same
  show: The number is how alike the two facts are. No threshold separates a changed fact from two that are both true. A model can judge the pair, and it makes mistakes too.
- id: "3.7"
  minutes: 15
  ask: Say that this is an emulator, which shows the service's shape and not its quality.
  figure: Calls to AWS in one turn
  point: Managed memory still has a wait and a bill
  show: Extraction comes later than the reply, and so does the proof of an erasure.
- id: "3.8"
  minutes: 15
  ask: Ask what a store must do that Strands does not. Wait for "delete" and "keep customers apart".
  figure: had_answer = {}
  point: Each store loses something different
  show: The same three chats went into each. Only her dated words answered both questions.
