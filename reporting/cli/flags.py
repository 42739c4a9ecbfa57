"""Fields of a dataclass that declare their own command-line flags. One not given is None."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import field, fields
from enum import StrEnum
from typing import TYPE_CHECKING, TypeVar

from core.text import listed

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Value = TypeVar("Value")
Member = TypeVar("Member", bound=StrEnum)
Record = TypeVar("Record", bound="DataclassInstance")


def text(flag: str, metavar: str, help: str = "") -> str | None:
    return parsed(flag, metavar, str, help)


def parsed(flag: str, metavar: str, parse: Callable[[str], Value], help: str = "") -> Value | None:
    """`parse` refuses a value by raising ValueError with its advice."""
    settings = {"type": advising(parse), "metavar": metavar, "help": help}
    return field(default=None, metadata={flag: settings})


def repeated(
    flag: str, metavar: str, parse: Callable[[str], Value], help: str
) -> tuple[Value, ...] | None:
    settings = {"action": "append", "type": advising(parse), "metavar": metavar, "help": help}
    return field(default=None, metadata={flag: settings})


def one_of(flag: str, kind: type[Member], help: str = "", any_case: bool = False) -> Member | None:
    def parse(typed: str) -> Member:
        try:
            return kind(typed.lower() if any_case else typed)
        except ValueError:
            raise ValueError(f"Type {listed(kind, last='or')}.") from None

    settings = {"type": advising(parse), "choices": list(kind), "help": help}
    return field(default=None, metadata={flag: settings})


def switch(flag: str, help: str) -> bool | None:
    settings = {"action": "store_true", "help": help}
    return field(default=None, metadata={flag: settings})


def add_group(
    parser: argparse.ArgumentParser, title: str, record: "type[DataclassInstance]"
) -> None:
    """Add a record's flags, which `--help` lists under the title in the order of its fields."""
    group = parser.add_argument_group(title)
    for option in fields(record):
        for flag, settings in option.metadata.items():
            group.add_argument(flag, dest=option.name, default=None, **settings)


def filled(record: type[Record], values: Mapping[str, object]) -> Record:
    """Build a record from the values that the parser found for all the flags."""
    own = {}
    for option in fields(record):
        value = values[option.name]
        own[option.name] = tuple(value) if isinstance(value, list) else value
    return record(**own)


def advising(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """Have argparse show a ValueError's advice, which it would otherwise drop."""

    def check(typed: str) -> Value:
        try:
            return parse(typed)
        except ValueError as advice:
            raise argparse.ArgumentTypeError(f"{typed!r} will not do. {advice}") from None

    return check
