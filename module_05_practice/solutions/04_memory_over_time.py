"""Exercise 5.4: what was true, and what was known.

In April, Alice says that she moved to Leeds in March. "Where did I live on 20 March?" She lived in Leeds.
"Then why did you send that day's parcel to York?" York was all that the shop knew. Memory must answer both.

Write the tool `facts_on(day, known_on)`. Its dates are text, such as 2026-03-20. It returns JSON of
{key: value} for all that was true on `day`, going by what had been said by the end of `known_on`. If the
model leaves `known_on` out, go by everything. The starter believes whatever it heard last, but customers
report a change late, or ahead of time. They correct themselves, and go away for a week and come home.

Check it with `workshop check 5.4`.
"""

import json
from dataclasses import dataclass
from datetime import date

from strands import Agent, tool


@dataclass(frozen=True)
class Fact:
    key: str
    value: str
    said: date  # when the shop was told
    since: date  # the first day on which it holds. A correction has the same key and `since` as the mistake
    until: date = date.max  # the last day on which it holds, if given. Not the day that it was closed


def make_agent(model, facts: list[Fact]) -> Agent:
    """`facts` are in no fixed order."""

    # --- your code starts here ---
    @tool
    def facts_on(day: str, known_on: str = "9999-12-31") -> str:
        """Say what was true of the customer on a day.

        Args:
            day: The day, as YYYY-MM-DD
            known_on: Use only what the shop had been told by this day
        """
        asked, known = date.fromisoformat(day), date.fromisoformat(known_on)
        heard = sorted((fact for fact in facts if fact.said <= known), key=lambda f: (f.since, f.said))
        # Corrections go first: one may end a stay sooner, and the mistake must not outlive it.
        corrected = {(fact.key, fact.since): fact for fact in heard}
        return json.dumps({f.key: f.value for f in corrected.values() if f.since <= asked <= f.until})

    return Agent(model=model, tools=[facts_on], callback_handler=None)
    # --- your code ends here ---


if __name__ == "__main__":
    from workshop.course import ScriptedModel

    facts = [
        Fact("town", "York", said=date(2026, 1, 5), since=date(2024, 6, 1)),
        Fact("town", "Leeds", said=date(2026, 4, 10), since=date(2026, 3, 1)),
        Fact("town", "Oban", said=date(2026, 5, 2), since=date(2026, 7, 4), until=date(2026, 7, 11)),
    ]
    agent = make_agent(ScriptedModel(), facts)
    for day in ("2026-03-20", "2026-06-01", "2026-07-08", "2026-08-01"):
        true, believed = agent.tool.facts_on(day=day), agent.tool.facts_on(day=day, known_on=day)
        print(f"{day}: true {true['content'][0]['text']}, believed that day {believed['content'][0]['text']}")
