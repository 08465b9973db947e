"""Functions on timestamps, and those whose result is new in every plan."""

import re
from datetime import datetime, timedelta
from functools import partial

from changelint.model.values import Unknown
from changelint.platforms.terraform.language.functions.registry import Caller, Needs, function
from changelint.platforms.terraform.language.unknowns import coarse_time, derive, volatile
from changelint.platforms.terraform.language.values import Value, is_known, string

_SECONDS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1, "m": 60, "h": 3600}
_DURATION = re.compile(r"([\d.]+)([^\d.]*)")
_DATE_PART = re.compile(r"'(?:[^']|'')+'|''|([A-Za-z])\1*")
_STRFTIME = {
    "YYYY": "%Y",
    "YY": "%y",
    "MMMM": "%B",
    "MMM": "%b",
    "MM": "%m",
    "DD": "%d",
    "EEEE": "%A",
    "EEE": "%a",
    "hh": "%H",
    "HH": "%I",
    "AA": "%p",
    "mm": "%M",
    "ss": "%S",
    "ZZZZ": "%z",
}


def _volatile(name: str, caller: Caller, *_: Value) -> Unknown:
    return volatile(name, caller.workspace.planning)


for _name in ("timestamp", "plantimestamp", "uuid", "bcrypt"):
    function(_name, needs=Needs.NOTHING, takes_caller=True)(partial(_volatile, _name))


def _moment(timestamp: str) -> datetime:
    moment = datetime.fromisoformat(timestamp)
    if moment.tzinfo is None:
        raise ValueError
    return moment


@function("timeadd", string)
def _timeadd(timestamp: str, duration: str) -> str:
    amounts = _DURATION.findall(duration)
    if not amounts:
        raise ValueError
    seconds = sum(float(amount) * _SECONDS[unit] for amount, unit in amounts if float(amount))
    moved = _moment(timestamp) + timedelta(seconds=-seconds if duration[0] == "-" else seconds)
    return moved.isoformat(timespec="seconds").replace("+00:00", "Z")


@function("timecmp", string)
def _timecmp(left: str, right: str) -> int:
    return (_moment(left) > _moment(right)) - (_moment(left) < _moment(right))


@function("provider::time::rfc3339_parse", string)
def _rfc3339_parse(timestamp: str) -> Value:
    moment = _moment(timestamp)
    units = ("year", "month", "day", "hour", "minute", "second")
    return {unit: getattr(moment, unit) for unit in units} | {
        "unix": int(moment.timestamp()),
        "year_day": moment.timetuple().tm_yday,
        "month_name": moment.strftime("%B"),
        "weekday": moment.isoweekday() % 7,
        "weekday_name": moment.strftime("%A"),
        "iso_year": moment.isocalendar().year,
        "iso_week": moment.isocalendar().week,
    }


@function("formatdate", needs=Needs.NOTHING)
def _formatdate(layout: Value, timestamp: Value) -> Value:
    if type(timestamp) is Unknown and type(layout) is str and "s" not in layout:
        timestamp = coarse_time(timestamp)
    if not is_known([layout, timestamp]):
        return derive("formatdate", layout, timestamp)
    moment = _moment(string(timestamp))
    offset = moment.isoformat()[-6:]
    parts = {code: moment.strftime(directive) for code, directive in _STRFTIME.items()}
    parts |= {code: str(int(parts[code * 2])) for code in "MDhHms"}
    parts |= {"aa": parts["AA"].lower(), "ZZZZZ": offset, "''": "'"}
    parts |= {"ZZZ": parts["ZZZZ"], "Z": offset} if moment.utcoffset() else {"ZZZ": "UTC", "Z": "Z"}

    def written(part: re.Match[str]) -> str:
        is_quoted = not part[1] and part[0] != "''"
        return part[0][1:-1].replace("''", "'") if is_quoted else parts[part[0]]

    return _DATE_PART.sub(written, layout)
