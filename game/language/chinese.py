"""Chinese grammar, as far as the engine needs it. Days and times are put into English for `dates` to read."""

import re
from collections.abc import Iterable

from game.world.clock import WEEKDAYS

_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_NUMBER = r"(?:\d\d?|[二两三四五]?十[一二三四五六七八九]?|零?[一二两三四五六七八九])"
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_NEARBY = {"昨": "yesterday", "今": "today", "明": "tomorrow", "后": "the day after tomorrow"}
_WHICH = {"上": "last ", "下": "next "}
_PARTS = {
    **dict.fromkeys(("凌晨", "清晨", "早上", "早晨", "上午"), "morning"),
    **{"中午": "lunchtime", "下午": "afternoon", "傍晚": "evening", "晚上": "evening", "夜里": "night"},
}
_PART = "|".join(_PARTS)
_CLOCK = rf"(?:{_PART})?(?:\d\d?[:：]\d\d|{_NUMBER}点钟?(?:半|[一三]刻|{_NUMBER}分|\d\d)?)"

DAY = re.compile(
    rf"(?:\d{{4}}年)?(?P<month>{_NUMBER})月(?P<date>{_NUMBER})[日号]"
    r"|(?P<nearby>[昨今明后])天"
    r"|(?P<which>[上下这本])?个?(?:周|星期|礼拜)(?P<weekday>[一二三四五六日天])"
)
_TIMES = re.compile(rf"从?(?P<start>{_CLOCK})(?: ?[到至~\-–—] ?(?P<end>{_CLOCK}))?")
_SOON = re.compile(rf"(?:(?P<half>半)|(?P<count>{_NUMBER}))个?(?P<unit>小时|分钟)[以之]?后|现在|马上")


def spelt_out(text: str) -> str:
    """今晚 is a day and a part of it, and 5pm is 下午5点."""
    text = re.sub(r"(?i)(\d\d?)(?::(\d\d))? ?am", r"上午\1点\2", text)
    text = re.sub(r"(?i)(\d\d?)(?::(\d\d))? ?pm", r"下午\1点\2", text)
    return re.sub("([昨今明])([早晚])上?", r"\1天\2上", text)


def in_english(text: str) -> str:
    """Only its days and times."""
    text = spelt_out(text)
    found = [_day(match) for match in DAY.finditer(text)]
    text = DAY.sub(" ", text)
    found += [_span(match) for match in _TIMES.finditer(text) if _is_time(match)]
    found += [_PARTS[part] for part in re.findall(_PART, text)]
    return ", ".join([*found, *map(_soon, _SOON.finditer(text))])


def undated(text: str) -> str:
    bare = _TIMES.sub(lambda match: "" if _is_time(match) else match[0], DAY.sub("", spelt_out(text)))
    return re.sub(_PART, "", bare)


def first_person(text: str) -> str:
    return re.sub("[你您]", "我", text)


def third_person(text: str, name: str, pronoun: str) -> str:
    """The name at first, and a pronoun after that."""
    again = {"she": "她", "he": "他"}.get(pronoun, name or "对方")
    first, i, rest = text.replace("我们", "我和大家").partition("我")
    return first + (i and (name or again)) + rest.replace("我", again)


def phrase_after(starts: Iterable[str], ends: Iterable[str], text: str) -> list[str]:
    """Each short phrase that follows some of `starts`, up to a mark or one of `ends`."""
    start, end = ("|".join(map(re.escape, sorted(each, key=len, reverse=True))) for each in (starts, ends))
    return re.findall(rf"(?:{start})+(\w{{2,12}}?)(?={end}|\W|$)", text)


def _day(match: re.Match[str]) -> str:
    if match["nearby"]:
        return _NEARBY[match["nearby"]]
    if match["weekday"]:
        weekday = WEEKDAYS[_DIGITS.get(match["weekday"], 7) - 1]
        return _WHICH.get(match["which"], "") + weekday
    month = _value(match["month"])
    return f"{_MONTHS[month - 1]} {_value(match['date'])}" if 1 <= month <= 12 else ""


def _is_time(match: re.Match[str]) -> bool:
    """一点 is also "a little"."""
    return match[0] != "一点"


def _span(match: re.Match[str]) -> str:
    return f"at {_clock(match['start'])}" + (f" to {_clock(match['end'])}" if match["end"] else "")


def _clock(text: str) -> str:
    part = re.match(_PART, text)
    hour, rest = re.split("[:：]|点钟?", text[part.end() if part else 0 :])
    minute = {"": 0, "半": 30, "一刻": 15, "三刻": 45}.get(rest)
    clock = f"{_value(hour)}:{_value(rest.rstrip('分')) if minute is None else minute:02}"
    if not part or (_PARTS[part[0]] == "lunchtime" and _value(hour) > 10):
        return clock
    return clock + ("am" if _PARTS[part[0]] == "morning" else "pm")


def _soon(match: re.Match[str]) -> str:
    if not match["unit"]:
        return "now"
    count = "half an" if match["half"] else _value(match["count"])
    return f"in {count} {'hour' if match['unit'] == '小时' else 'minute'}"


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    tens, ten, units = number.lstrip("零").rpartition("十")
    return _DIGITS.get(tens, 1) * 10 * bool(ten) + _DIGITS.get(units, 0)
