"""The one clock. A date in a request would make it differ every day, so a lesson or a test can fix it."""

from datetime import date, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from workshop.errors import WorkshopError
from workshop.settings import setting

__all__ = ["now"]


def now(timezone: str | None = None) -> datetime:
    """The time in `timezone`, WORKSHOP_TIMEZONE or else the machine's. WORKSHOP_TODAY sets the day."""
    name, today = timezone or setting("WORKSHOP_TIMEZONE"), setting("WORKSHOP_TODAY")
    try:
        time = datetime.now(ZoneInfo(name)) if name else datetime.now().astimezone()
    except (ZoneInfoNotFoundError, ValueError, OSError):
        where = "The time zone" if timezone else "WORKSHOP_TIMEZONE"
        raise WorkshopError(f"{where} is {name!r}. Give an IANA name, such as America/Los_Angeles.") from None
    try:
        return datetime.combine(date.fromisoformat(today), time.timetz()) if today else time
    except ValueError:
        raise WorkshopError(f"WORKSHOP_TODAY is {today!r}. Write it like 2026-11-25, or remove it.") from None
