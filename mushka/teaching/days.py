"""The learner's own days. His browser says how far its clock is from UTC."""

from datetime import date

_EPOCH = date(1970, 1, 1).toordinal()
_LAST = date(9000, 1, 1).toordinal()  # A progress file may hold any time.


def day_number(time: int, utc_offset: int) -> int:
    """Return the ordinal of the local day of an entry's time. The offset is in minutes."""
    return min(_EPOCH + (time // 60_000 + utc_offset) // 1440, _LAST)


def local_day(time: int, utc_offset: int) -> date:
    return date.fromordinal(day_number(time, utc_offset))
