"""Follow a text from call to call, to say which one lost it and why."""

from workshop.evaluation.checks import holds
from workshop.xray import Call, Part

Trail = dict[Call, tuple[int, int]]  # a scenario's requests and summaries, in order, with their chat and turn


def why_lost(trail: Trail, choice: list[str]) -> str:
    """Why the latest request has none of these words."""

    def found(call: Call) -> Part | None:
        return next((part for part in call.parts if any(holds(part.text, words) for words in choice)), None)

    def named(call: Call) -> str:
        return "call {} (chat {}, turn {})".format(call.number, *trail[call])

    requests = [call for call in trail if call.kind == "turn"]
    held = [(call, part) for call in requests[:-1] if (part := found(call))]
    if not held:
        return "No earlier request had it either: it was never said, or was cut before it was first sent."
    # Injected text comes and goes with the question. Leaving the history is the loss that matters.
    last, part = max(held, key=lambda pair: (pair[1].section != "injected", pair[0].number))
    lost = next((call for call in requests if call.number > last.number and not found(call)), requests[-1])
    summaries = [call for call in trail if call.kind == "summary" and last.number < call.number < lost.number]
    if trail[lost][0] != trail[last][0]:
        why = "a new chat starts with no history, and memory did not bring it back"
    elif part.section == "injected":
        why = "it was only ever injected, and was not chosen for this question"
    elif summaries:
        why = f"the summary from call {summaries[0].number} left it out, and nothing brought it back"
    else:
        why = "its message was dropped or shortened, and nothing brought it back"
    return f"It was in {named(last)}, as {part.label} text. It was lost at {named(lost)}: {why}."
