"""Telling people from categories by the values alone, where a header does not say."""

import re
from collections.abc import Collection

from core.names.headers import Header, tokens

_MOST_WORDS = 4
_LEAST_SHARE = 1 / 3  # of the values: no list has every name
_MOST_CODED_KINDS = 12
_SERIAL = re.compile(r"[^\W\d]*[-_ #]?\d{3,}")
_INITIALS = re.compile(r"(?:[A-Z]\. ?){1,2}[A-Z][^\W\d]{2,}|[A-Z][^\W\d]{2,}, [A-Z]\.?")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_EMPTY_HEADERS = _words("col column var variable field attr attribute feature feat value unnamed")
_TITLES = _words("mr mrs ms miss mx dr prof herr frau mme mlle sra")
# Those that are everyday words or well-known places too are left out.
_GIVEN_NAMES = _words("""
    aaron abdul adam ahmad ahmed aisha alan albert alberto alejandro alessandro alex alexander ali
    alice alicia amanda amina amir amit amy ana andre andrea andreas andrew angela anil anita ann
    anna anne anthony antonio arjun ashley barbara ben benjamin beth betty bob brenda brian bruno
    camille carl carla carlos carmen carol caroline catherine charles charlie chloe chris
    christine christopher claire claudia cynthia dan daniel dave david deborah deepak dennis diana
    diane diego dmitri donald donna dorothy edward elena elizabeth ellen emily emma eric erik erin
    ethan eva eve fatima felix fernando fiona francesca francisco fred gabriel gary george giovanni
    giulia giuseppe greg hannah hans harry hassan heather helen henry hiroshi hugo hussein ian
    ibrahim igor ingrid irina isabel isabella ivan jack jacob james jan jane janet jason javier
    jean jeff jeffrey jennifer jenny jessica jim joan joao joe johan john jonathan jorge jose joseph
    joshua juan judy julia julie justin karen karl kate katherine kathleen keith kelly ken kenji
    kenneth kevin kim klaus kofi kwame larry lars laura lauren leila leo liam linda lisa luca lucas
    lucia lucy luis luke manuel marco margaret maria marie mario mark marta martha martin mary
    matt matteo matthew maya megan mehmet mei melissa mia michael michelle miguel mike mohamed
    mohammad mohammed monica muhammad mustafa nadia nancy natalia natasha nathan neha nicholas nick
    nicole nina noah olga oliver olivia omar oscar pablo pamela patricia patrick paul paula pedro
    peter philip pierre piotr priya rachel rafael rahul raj rajesh ravi rebecca ricardo richard
    robert roberto roger ronald rosa ruth ryan sam samantha samuel sandra sanjay sara sarah scott
    sean sergei sergio sharon simon sophia sophie stefan stephanie stephen steve steven sunil susan
    sven tanya teresa thomas tim timothy tina tom tony ursula victor vikram vladimir walter wei
    wendy william wolfgang yuki yusuf zainab zoe
""")
_FAMILY_NAMES = _words("""
    adams ahmed allen anderson baker becker brown campbell carter chan chen clark cohen costa davies
    davis dubois edwards evans fernandez fischer garcia gomez gonzalez gupta harris hernandez
    hoffmann huang hughes ivanov jackson jansen johnson jones kaur khan kim kowalski kumar lee lewis
    lin liu lopez martin martinez meyer miller mitchell moore morris mueller muller murphy nelson
    nguyen novak okafor patel perez phillips ramirez roberts robinson rodriguez rossi sanchez sato
    schmidt schneider shah sharma silva singh smith suzuki tanaka taylor thompson torres tran
    turner walker wang watson weber williams wilson wong wright yang zhang zhao
""")
_NAMES = _GIVEN_NAMES | _FAMILY_NAMES
_PLACES = _words("""
    san santa sao st saint fort port lake mount county city street road hospital clinic school
    university airport branch store ltd inc
""")


def look_like_people(header: Header, values: Collection[str]) -> bool:
    named = sum(map(_is_a_name, values))
    if named >= max(2, _LEAST_SHARE * len(values)):
        return True
    are_serials = len(values) > _MOST_CODED_KINDS and all(map(_SERIAL.fullmatch, values))
    return are_serials and _says_nothing(header)


def _is_a_name(value: str) -> bool:
    words = [word for word in tokens(value) if not word.isdecimal()]
    if not 0 < len(words) <= _MOST_WORDS or not _PLACES.isdisjoint(words):
        return False
    if not _NAMES.isdisjoint(words) or _INITIALS.fullmatch(value):
        return True
    if len(words) > 1:
        return words[0] in _TITLES
    return _is_a_login(words[0])


def _is_a_login(word: str) -> bool:
    """Such as "jsmith", "smithj" or "johnsmith"."""
    if len(word) > 4 and not _FAMILY_NAMES.isdisjoint((word[1:], word[:-1])):
        return True
    return any(word[:at] in _GIVEN_NAMES and word[at:] in _NAMES for at in range(3, len(word)))


def _says_nothing(header: Header) -> bool:
    words = [word for word in header.words if not word.isdecimal()]
    return all(len(word) == 1 or word in _EMPTY_HEADERS for word in words)
