"""The model says how far away "tomorrow" is, and this does the sum, which a small model gets wrong."""

import re
from datetime import date, datetime
from typing import Literal, get_args

from dateutil import parser
from dateutil.relativedelta import relativedelta

from workshop.context.turns import MONTHS
from workshop.models.encoders import likeness

Weekday = Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
Unit = Literal["day", "week", "month", "year", Weekday]

_SOON = 62  # days within which a distance is given in days
_TIMES = ("tomorrow", "yesterday", "last week", "in two days", "on Monday", "next month", "three years ago")
_TIMELIKE = 0.45  # the least similarity to one of those


def resolve(words: str, count: int, unit: Unit, said: date) -> tuple[date, date] | None:
    """The first and last day that `words` can mean, which a model has put at `count` units from `said`.

    Words that name their own month, year or weekday, or today, are trusted over the model's count and unit.
    """
    if unit == "day":  # but "three weeks ago on Monday" is not last Monday
        unit = next((day for day in get_args(Weekday) if day.lower() in words.lower()), unit)
    try:
        if re.search(rf"\b({'|'.join(MONTHS)}|\d{{4}})\b", words, re.IGNORECASE):
            return _named(words, said)
        if words.lower() in ("today", "tonight"):
            return said, said
        if not _names_a_time(words):
            return None
        if unit == "year":
            return date(said.year + count, 1, 1), date(said.year + count, 12, 31)
        if unit == "month":
            first = said + relativedelta(months=count, day=1)
            return first, first + relativedelta(day=31)
        if unit in ("day", "week"):
            day = said + relativedelta(days=count * (7 if unit == "week" else 1))
        else:
            days = (said + relativedelta(days=-step if count < 0 else step) for step in range(1, 8))
            day = next(day for day in days if day.weekday() == get_args(Weekday).index(unit))
    except (ValueError, OverflowError):  # there is no such day
        return None
    return day, day


def _names_a_time(words: str) -> bool:
    """Asked for the words that give a line's date, a small model may copy any, such as "by the way"."""
    [(once, recurring)] = likeness([words], _TIMES, ("always", "from now on", "every week"))
    return once > max(recurring, _TIMELIKE)


def _named(words: str, said: date) -> tuple[date, date] | None:
    """The day in "on 18 May", which without a year is the nearest such day. "In May" names no day."""
    defaults = [datetime(said.year + step, 3 + step, 2 + step) for step in (-1, 0, 1)]
    days = [parser.parse(words, default=default, fuzzy=True, ignoretz=True).date() for default in defaults]
    if len({(day.month, day.day) for day in days}) > 1:
        return None
    return (day := min(days, key=lambda day: abs(day - said))), day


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
