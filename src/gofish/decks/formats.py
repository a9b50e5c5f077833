"""A workbook's numbers and dates as its cells show them: 50% is stored as 0.5."""

import calendar
import datetime as dt
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_NUMBER = re.compile(
    r"(?P<before>[^0#?]*+)(?P<whole>[0#,]++)(?:\.(?P<places>[0#]++))?(?P<after>[^0#?]*+)"
)
_FRACTION = re.compile(r"(?P<mixed>[#0] )?[?#]+/(?P<under>\?{1,3}|[1-9]\d?\d?)")
_CURRENCY = re.compile(r"\[\$([^-\]]*+)[^\]]*+\]")
# Colours and conditions, padding, and the quotes and backslashes around plain text.
_LAYOUT = re.compile(r'\[[^\]]*+\]|[_*].|["\\]')
_DATE_PART = re.compile(r"AM/PM|y+|m+|d+|h+|s+", re.IGNORECASE)
_LOCAL_DATE = "mm-dd-yy"
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def as_shown(value: object, number_format: str) -> tuple[str, str | None]:
    """The text, and what the cell holds if that may not be what its author typed or saw."""
    pattern = _LAYOUT.sub("", _CURRENCY.sub(r"\1", number_format[:100].split(";")[0])).strip()
    if isinstance(value, bool):
        return str(value).upper(), "a truth value"
    if isinstance(value, dt.time):
        return _date(dt.datetime.combine(dt.date.min, value), pattern), None
    if isinstance(value, dt.datetime):
        return _date(value, "yyyy-mm-dd" if pattern == _LOCAL_DATE else pattern), "a date"
    if not isinstance(value, int | float):
        return str(value), "a time"
    plain = format(Decimal(f"{value:.15g}"), "f")
    if pattern.lower() in ("general", "@", ""):
        return plain, None
    if text := _fraction(abs(value), pattern) or _number(abs(Decimal(plain)), pattern):
        return ("-" if value < 0 else "") + text, None
    return plain, "a specially formatted number"


def _number(value: Decimal, pattern: str) -> str | None:
    found = _NUMBER.fullmatch(pattern)
    if found is None or found["whole"].endswith(","):
        return None
    places = found["places"] or ""
    scaled = value * 100 if "%" in pattern else value
    rounded = scaled.quantize(Decimal(10) ** -len(places), context=_EXACT)
    whole, _, decimals = format(rounded, ",f" if "," in found["whole"] else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(places.count("0"), "0")
    digits = whole.zfill(found["whole"].count("0")) + ("." + decimals if decimals else "")
    return found["before"] + digits + found["after"]


def _fraction(value: float, pattern: str) -> str | None:
    found = _FRACTION.fullmatch(pattern)
    if found is None:
        return None
    whole = int(value) if found["mixed"] else 0
    if found["under"].isdigit():
        under = int(found["under"])
        over = round((value - whole) * under)
    else:
        nearest = Fraction(value - whole).limit_denominator(10 ** len(found["under"]) - 1)
        over, under = nearest.as_integer_ratio()
    if over == 0:
        return str(whole)
    return f"{whole} {over}/{under}" if whole else f"{over}/{under}"


def _date(value: dt.datetime, pattern: str) -> str:
    hour = (value.hour % 12 or 12) if "AM/PM" in pattern.upper() else value.hour

    def part(found: re.Match[str]) -> str:
        code, size = found[0][0].lower(), len(found[0])
        beside_colon = ":" in pattern[max(found.start() - 1, 0) : found.end() + 1]
        if code == "a":
            return "AM" if value.hour < 12 else "PM"
        if code == "y":
            return str(value.year) if size > 2 else f"{value.year % 100:02}"
        if code in "md" and size > 2:
            weekday = calendar.day_name[value.weekday()]
            name = calendar.month_name[value.month] if code == "m" else weekday
            return name if size > 3 else name[:3]
        minute_or_month = value.minute if beside_colon else value.month
        number = {"m": minute_or_month, "d": value.day, "h": hour, "s": value.second}[code]
        return str(number).zfill(min(size, 2))

    return _DATE_PART.sub(part, pattern)
