"""The model says how far away "tomorrow" is, and this does the sum, which a small model gets wrong."""

import re
from datetime import date

from dateutil.relativedelta import relativedelta

from workshop.context.turns import MONTHS

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SOON = 62  # days within which a distance is given in days

# What the notes' schema allows: "+2 days", "last Friday", "14 March" or "14 March 2027".
OFFSET = r"^([+-][0-9]+ (day|week|month|year)s?|(next|last) [A-Z][a-z]+|[0-9]+ [A-Z][a-z]+( [0-9]{4})?)$"


def resolve(offset: str, said: date) -> tuple[date, date] | None:
    """The first and last day that an `OFFSET` can mean, counted from the day on which it was `said`."""
    if not re.match(OFFSET, offset):
        return None
    first, second, *year = offset.split()
    try:
        if second in _WEEKDAYS:
            step = 1 if first == "next" else -1
            days = (said + relativedelta(days=step * count) for count in range(1, 8))
            day = next(day for day in days if _WEEKDAYS[day.weekday()] == second)
        elif second in MONTHS:  # with no year, the nearest such day
            years = [int(year[0])] if year else [said.year - 1, said.year, said.year + 1]
            named = (date(each, MONTHS.index(second) + 1, int(first)) for each in years)
            day = min(named, key=lambda day: abs(day - said))
        elif second.startswith("year"):
            return date(said.year + int(first), 1, 1), date(said.year + int(first), 12, 31)
        elif second.startswith("month"):
            day = said + relativedelta(months=int(first), day=1)
            return day, day + relativedelta(day=31)
        elif second.startswith(("day", "week")):
            day = said + relativedelta(days=int(first) * (7 if second.startswith("week") else 1))
        else:
            return None
    except (ValueError, OverflowError):  # there is no such day
        return None
    return day, day


def written(first: date, last: date | None = None) -> str:
    """As in "8 May 2026". A whole month is "May 2026", and a whole year "2026"."""
    if last in (None, first):
        return f"{first.day} {MONTHS[first.month - 1]} {first.year}"
    return (
        f"{MONTHS[first.month - 1]} {first.year}" if last and last.month == first.month else str(first.year)
    )


def distance(day: date, today: date) -> str:
    """As in "in 4 days" or "3 months ago"."""
    days = (day - today).days
    if abs(days) <= 1:
        return ("yesterday", "today", "tomorrow")[days + 1]
    if abs(days) <= _SOON:
        amount = f"{abs(days)} days"
    else:
        months = round(abs(days) / 30.44)
        amount = f"{months} months" if months < 24 else f"{months // 12} years"
    return f"in {amount}" if days > 0 else f"{amount} ago"
