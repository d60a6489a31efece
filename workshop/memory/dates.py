"""The model says how far away "tomorrow" is, and this does the sum, which a small model gets wrong."""

import calendar
import contextlib
import re
from datetime import date, datetime, timedelta

_OFFSET = re.compile(r"([+-]?\d{1,3}) (day|week|month|year)s?")
_SOON = 62  # days
_MONTHS = calendar.month_name[1:]
_DAY = re.compile(rf"\b(\d\d?)(?:St|Nd|Rd|Th)? (?:Of )?({'|'.join(_MONTHS)})\b,? ?(\d{{4}})?")
_MONTH_FIRST = re.compile(rf"\b({'|'.join(_MONTHS)}) (\d\d?)(?:St|Nd|Rd|Th)?\b")
_WEEKDAY = re.compile(r"(next|last|this) (\w+)")


def resolve(offset: str, today: date, words: str = "") -> str:
    """The date that "+2 days" or "last Friday" names, no more exact than that is. Empty if it names none.

    `words` are those that the offset stands for.
    """
    offset = offset.strip(" .").lower()
    weekday = next((word for word in words.title().split() if word in calendar.day_name), "")
    if weekday and words.lower().startswith("this ") and offset.startswith("until "):  # a day, and no spell
        offset = f"next {weekday.lower()}"
    if offset.startswith("until "):
        return f"until {end}" if (end := resolve(offset.removeprefix("until "), today, words)) else ""
    if weekday and re.fullmatch(r"[+-][0-7] days?", offset):  # a guess: the model is not told today's day
        offset = f"{'last' if offset[0] == '-' else 'next'} {weekday.lower()}"
    if match := _WEEKDAY.fullmatch(offset):
        days = range(-7, 0) if match[1] == "last" else range(1, 8)
        named = (day for n in days if f"{(day := today + timedelta(n)):%A}".lower() == match[2])
        return next(map(written, named), "")
    if not (match := _OFFSET.fullmatch(offset)):
        return ""
    count, unit = int(match[1]), match[2]
    if unit == "year":
        return str(today.year + count)
    if unit == "month":
        year, month = divmod(12 * today.year + today.month - 1 + count, 12)
        return f"{date(year, month + 1, 1):%B %Y}"
    return written(today + timedelta(count * (7 if unit == "week" else 1)))


def is_fixed(words: str) -> bool:
    """Whether they name a month, a year or "Mondays", none of which counts from today."""
    names = {*calendar.month_name, *(f"{day}s" for day in calendar.day_name)}
    return any(word in names or re.fullmatch(r"\d{4}", word) for word in words.title().split())


def is_over(text: str, today: date, said: date) -> bool:
    """Whether it has "until" and a day that has passed. Without a year, that is the first after `said`."""
    days = _days(text.rpartition("until ")[2], said) if "until " in text else []
    return bool(days) and next((day for day in days if day >= said), days[-1]) < today


def distance(text: str, today: date, said: date) -> str:
    """How far off the day in `text` is, as in "in 4 days". Empty unless it has one, within two months.

    A day without a year is the nearest such day to the one on which it was `said`.
    """
    named = min(_days(text, said), key=lambda day: abs(day - said), default=None)
    if not named or abs(days := (named - today).days) > _SOON:
        return ""
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(days) or (f"in {days} days" if days > 0 else f"{-days} days ago")


def _days(text: str, said: date) -> list[date]:
    """What the one day in `text` may be: itself if it has a year, or else that day in three years running."""
    with contextlib.suppress(ValueError):
        ((number, month, year),) = _DAY.findall(_MONTH_FIRST.sub(r"\2 \1", text.title()))
        years = [int(year)] if year else range(said.year - 1, said.year + 2)
        return [date(each, _MONTHS.index(month) + 1, int(number)) for each in years]
    return []


def start(text: str, today: date) -> date | None:
    """The day in "since 2 May", which is the latest such day if it has no year."""
    with contextlib.suppress(ValueError):
        return date.fromisoformat(text)
    for whole in (text, f"{text} {today.year}", f"{text} {today.year - 1}"):
        with contextlib.suppress(ValueError):
            if (day := datetime.strptime(whole, "%d %B %Y").date()) <= today:
                return day
    return None


def written(day: date) -> str:
    """As in "8 May 2026"."""
    return f"{day.day} {day:%B %Y}"
