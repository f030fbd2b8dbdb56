"""Show a workbook's value as Excel does, given its cell's format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from openpyxl.utils.escape import unescape

_LITERAL = r'"[^"]*"|\[[^]]*\]|[\\_*].'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])+")
_NUMBER = re.compile(rf"{_LITERAL}|(?i:general)|@|[#0?.][#0?,. /\d]*(?:E[-+]0+)?(?<! )")
_DATE = re.compile(rf"(?i){_LITERAL}|am/pm|y+|m+|d+|h+|s+")
# Excel shows these two in each computer's own order, so they get the one that none misreads.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
_NAMED = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
_DAY_ZERO = datetime(1899, 12, 31)


def shown(value: object, code: str) -> str:
    """Return the text that a cell shows."""
    if isinstance(value, bool):
        return str(value).upper()
    sections = _SECTION.findall(_LOCAL_DATES.get(code, code)) or ["General"]
    if isinstance(value, int | float):
        has_own_sign = value < 0 and len(sections) > 1
        section = sections[1 if has_own_sign else 2 if value == 0 and sections[2:] else 0]
        return "-" * (value < 0 and not has_own_sign) + _number(abs(value), section)
    if isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    elif isinstance(value, timedelta):
        sections[0] = re.sub(r"\[h+\]", f'"{value // timedelta(hours=1)}"', sections[0])
        value = _DAY_ZERO + value
    return _date(value, sections[0]) if isinstance(value, date) else str(unescape(str(value)))


def _literal(code: str) -> str:
    """Return the text of a quotation, a currency or an escape. Colours and padding have none."""
    if code.startswith("[$"):
        return code[2:-1].partition("-")[0]
    return {'"': code[1:-1], "\\": code[1:]}.get(code[0], "")


def _number(value: float, section: str) -> str:
    """Fill a format's first run of digits with a number that is not negative."""
    values = [Decimal(f"{value:.15g}") * (100 if "%" in re.sub(_LITERAL, "", section) else 1)]

    def fill(found: re.Match[str]) -> str:
        """Return the text of one part of the format."""
        if re.fullmatch(_LITERAL, found[0]):
            return _literal(found[0])
        with localcontext(rounding=ROUND_HALF_UP):
            return _digits(values.pop(), found[0]) if values else ""

    return _NUMBER.sub(fill, section)


def _digits(value: Decimal, code: str) -> str:
    """Write a number as a run of placeholders says, such as "#,##0.00" or "# ?/?"."""
    if code[0] in "Gg@":
        return f"{value:f}" if value == int(value) < 10**15 else f"{float(value):.10G}"
    if "/" in code:
        whole, below = int(value) if " " in code else 0, code.partition("/")[2]
        part = Fraction(value - whole).limit_denominator(10 ** len(below) - 1)
        size = int(below) if below.isdecimal() else part.denominator
        above = round((value - whole) * size)
        return f"{whole or ''} {above}/{size}".lstrip() if above else str(whole)
    before, _, after = code.partition("E")[0].partition(".")
    places = len(after.strip(","))
    if "E" in code:
        return f"{float(value):.{places}E}"
    value /= 1000 ** (len(code) - len(code.rstrip(",")))
    digits, _, decimals = f"{value:{',' * (',' in before.rstrip(','))}.{places}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return digits.zfill(before.count("0")) + "." * bool(decimals) + decimals


def _date(value: date, section: str) -> str:
    """Fill a format with the parts of a date and a time."""

    def fill(found: re.Match[str]) -> str:
        """Return the text of one part of the format."""
        code, before, after = found[0].lower(), section[: found.start()], section[found.end() :]
        if code[0] not in "aymdhs":
            return _literal(found[0])
        if name := "%p" if code == "am/pm" else _NAMED.get(code[:4]):
            return value.strftime(name)
        is_minute = re.search(r"(?i)(?:h\W*|:)$", before) or re.match(r"(?i)\W*s", after)
        hours = "%I" if "am/pm" in section.lower() else "%H"
        parts = {"y": "%Y", "m": "%M" if is_minute else "%m", "d": "%d", "h": hours, "s": "%S"}
        return str(int(value.strftime(parts[code[0]]))).zfill(len(code))

    return _DATE.sub(fill, section)
