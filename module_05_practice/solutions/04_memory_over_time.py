"""Exercise 5.4: what was true, and what was known.

In April, Alice says that she moved to Leeds in March. "Where did I live on 20 March?" Leeds. "Then why did
you send that day's parcel to York?" Because York was all that the shop knew. Memory must answer both.

The starter believes whatever it heard last. Mend `as_of`. Customers report a change late, or ahead of time.
They recall the distant past, correct themselves, and go away for a week and come home.

Check it with `workshop check 5.4`.
"""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Fact:
    key: str
    value: str
    said: date  # when the shop was told
    since: date  # the first day on which it holds. A correction has the same key and `since` as the mistake
    until: date = date.max  # the last day on which it holds, if given. Not the day that it was closed


def as_of(facts: list[Fact], day: date, known_on: date = date.max) -> dict[str, str]:
    """{key: value} for all that was true on `day`, going by what had been said by the end of `known_on`.

    `facts` are in no fixed order.
    """
    # --- your code starts here ---
    heard = sorted((fact for fact in facts if fact.said <= known_on), key=lambda f: (f.since, f.said))
    # Corrections go first: one may end a stay sooner, and the mistake must not outlive it.
    corrected = {(fact.key, fact.since): fact for fact in heard}
    return {fact.key: fact.value for fact in corrected.values() if fact.since <= day <= fact.until}
    # --- your code ends here ---


if __name__ == "__main__":
    facts = [
        Fact("town", "York", said=date(2026, 1, 5), since=date(2024, 6, 1)),
        Fact("town", "Leeds", said=date(2026, 4, 10), since=date(2026, 3, 1)),
        Fact("town", "Oban", said=date(2026, 5, 2), since=date(2026, 7, 4), until=date(2026, 7, 11)),
    ]
    for day in (date(2026, 3, 20), date(2026, 6, 1), date(2026, 7, 8), date(2026, 8, 1)):
        print(f"{day}: true {as_of(facts, day)}, believed that day {as_of(facts, day, known_on=day)}")
