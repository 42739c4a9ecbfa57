"""Dates as people write them, and the names of the columns that date a case."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from core.names.headers import Header, folded, tokens

_MONTH_NAMES = (
    "january jan janvier janv januar janner enero ene janeiro gennaio januari",
    "february feb fevrier fevr fev februar febrero fevereiro febbraio februari",
    "march mar mars marz maerz mrz marzo marco maart mrt maret",
    "april apr avril avr abril abr aprile",
    "may mai mayo maio maggio mei",
    "june jun juin juni junio junho giugno",
    "july jul juillet juil juli julio julho luglio",
    "august aug aout agosto ago augustus agustus",
    "september sep sept septembre septiembre setembro settembre",
    "october oct octobre oktober okt octubre outubro ottobre",
    "november nov novembre noviembre novembro",
    "december dec decembre dezember dez diciembre dic dezembro dicembre desember",
)
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_ASIDES = frozenset(
    """
    mon monday tue tues tuesday wed wednesday thu thur thurs thursday fri friday sat saturday sun
    sunday st nd rd th er of de at 年 月 日 년 월 일
    """.split()  # noqa: SIM905
)
_CLOCK = re.compile(r"(?:[ ,T_:]+|-(?=\d\d\.\d\d\.))\d{1,2}(?::\d\d|\.\d\d\.\d\d).*$")
_CUT_CLOCK = re.compile(r"^(\d+[-/.]\d+[-/.]\d+)[ ,T].*$")
_NUMBERS_APART = re.compile(r"\d+\D+\d+\D+\d+\D*")
_FIRST_SHORT_YEAR_OF_1900S = 69
_RECENT = 10  # years: so few that a column of days such as "Mar-14" mostly falls outside
_SPREADSHEET_DAYS = range(25_570, 60_000)  # from 1970 to 2064
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
DAY, WEEK, MONTH, QUARTER, YEAR = 1, 7, 28, 90, 365  # the fewest days in each


class WrittenDate(NamedTuple):
    """The first day that a text stands for. The two readings differ only in the likes of 1/2/26."""

    day_first: date | None
    month_first: date | None
    days: int = DAY  # "March 2026" stands for a month


def without_time(text: str) -> str:
    return _CUT_CLOCK.sub(r"\1", _CLOCK.sub("", text.strip()))


def written_date(text: str) -> WrittenDate | None:
    text = without_time(text)
    words = [word for word in tokens.__wrapped__(folded(text)) if word not in _ASIDES]
    with suppress(ValueError, OverflowError):
        if not all(word.isdecimal() for word in words):
            return _with_words(words)
        if len(words) == 3 and _NUMBERS_APART.fullmatch(text):
            return _of_three_numbers(*words)
        return _of_fewer_numbers(words, "." in text)
    return None


def full_year(year: str) -> int:
    if len(year) == 4:
        return int(year)
    if len(year) != 2:
        raise ValueError("it is not a year")
    return int(year) + (2000 if int(year) < _FIRST_SHORT_YEAR_OF_1900S else 1900)


def _plain(day: date, days: int = DAY) -> WrittenDate:
    return WrittenDate(day, day, days)


def _if_valid(year: int, month: str, day: str) -> date | None:
    try:
        return date(year, int(month), int(day))
    except ValueError:
        return None


def _of_three_numbers(first: str, middle: str, last: str) -> WrittenDate | None:
    if len(first) == 4:
        return _plain(date(int(first), int(middle), int(last)))
    year = full_year(last)
    found = WrittenDate(_if_valid(year, middle, first), _if_valid(year, first, middle))
    return found if found.day_first or found.month_first else None


def _of_fewer_numbers(numbers: list[str], has_point: bool) -> WrittenDate | None:
    match numbers:
        case [number, *_] if len(number) == 5 and int(number) in _SPREADSHEET_DAYS:
            is_one_number = len(numbers) == 1 or has_point
            return _plain(_SPREADSHEET_DAY_ZERO + timedelta(int(number))) if is_one_number else None
        case [number] if len(number) in (8, 12, 14):
            return _plain(date(int(number[:4]), int(number[4:6]), int(number[6:8])))
        case [number] if len(number) == 6:
            return _plain(date(int(number[:4]), int(number[4:]), 1), MONTH)
        case [number] if len(number) == 4:
            return _plain(date(int(number), 1, 1), YEAR)
        case [year, month] if len(year) == 4 and len(month) <= 2:
            return _plain(date(int(year), int(month), 1), MONTH)
        case [month, year] if len(year) == 4 and len(month) <= 2:
            return _plain(date(int(year), int(month), 1), MONTH)
    return None


def _with_words(words: list[str]) -> WrittenDate | None:
    numbers = [word for word in words if word.isdecimal()]
    names = [word for word in words if not word.isdecimal()]
    if len(names) != 1:
        return None
    if numbers and len(numbers[0]) == 4:
        numbers.reverse()  # the year comes last from here on
    match names[0], numbers:
        case name, [day, year] if name in MONTHS:
            return _plain(date(full_year(year), MONTHS[name], int(day)))
        case name, [year] if name in MONTHS and len(year) == 4:
            return _plain(date(int(year), MONTHS[name], 1), MONTH)
        case name, [year] if name in MONTHS and words[0] == name and _is_recent(year):
            return _plain(date(full_year(year), MONTHS[name], 1), MONTH)
        case "q", [quarter, year]:
            return _plain(date(full_year(year), 3 * int(quarter) - 2, 1), QUARTER)
        case "m", [month, year] if len(year) == 4:
            return _plain(date(int(year), int(month), 1), MONTH)
        case "w" | "wk" | "week" | "kw", [week, year] if len(year) == 4:
            return _plain(date.fromisocalendar(int(year), int(week), 1), WEEK)
    return None


def _is_recent(year: str) -> bool:
    """As in "Mar-26", which is how a spreadsheet shows a month."""
    return len(year) == 2 and date.today().year - _RECENT < full_year(year) <= date.today().year


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_CALENDAR = _words("""
    date dates dt datetime day week month quarter period yearmonth datum fecha data jour mois monat
    mes maand tanggal дата 日期 日付 日時 날짜
""")
_TIME = _CALENDAR | _words("time timestamp ts when at on utc zeit zeitstempel 时间")
_THE_ANSWER = _words("scored scoring score predicted prediction pred inference decision decided")
_THE_CASE = _words("""
    case event transaction txn trans order visit encounter admission admitted alert claim ticket
    call message sent received submitted application request created sample test exam study scan
""")
# Of a person or a thing, of what happened afterwards, or of the file.
_SOMETHING_ELSE = _words("""
    birth birthday birthdate born dob bday death died dod join joined joining joindate signup signed
    enrolled enrolment enrollment registered registration member membership since hire hired
    hiredate onboarded onboarding account customer user employee subscription subscribed contract
    policy card tenure start started startdate end ended enddate open opened founded built
    manufactured manufacture installed release released issue issued
    expiry expire expires expired expiration exp expirydate valid until due deadline renewal
    maturity next last first previous prev prior
    churn churned cancel cancelled canceled cancellation termination terminated left exit default
    closed resolved confirmed chargeback outcome label labelled labeled truth reviewed checked
    verified annotated updated modified export exported extract extracted loaded trained training
    version model
    naissance nacimiento nascimento nascita geburtsdatum geburtstag geboren geboortedatum lahir
    eintritt eintrittsdatum beitritt adhesion inscription alta ingreso cadastro ablauf ablaufdatum
    vencimiento vencimento caducidad validade echeance scadenza vervaldatum
    рождения 出生 生日 生年月日 到期 注册 入职 有効期限 입사 생년월일
""")


def speaks_of_time(header: Header) -> bool:
    return header.has(_TIME)


def speaks_of_days(header: Header) -> bool:
    """As "order date" does. An "inference time" may be in milliseconds."""
    return header.has(_CALENDAR)


def dates_something_else(header: Header) -> bool:
    """Whether the name is that of a birth, a joining, an expiry or the like."""
    return header.has(_SOMETHING_ELSE) and not header.has(_THE_ANSWER)


def dates_the_case(header: Header) -> int:
    """Return how surely a column of this name dates the case, from 0 up."""
    if header.has(_THE_ANSWER):
        return 3
    if header.words and _TIME.issuperset(header.words):
        return 2
    return int(header.has(_THE_CASE))
