"""The value types of smdebug's configs. Each parser takes the JSON value and its place in the file."""

from __future__ import annotations

import contextlib
import json
import re

from ._reductions import REDUCTIONS, Reduction

TRUE = (True, "true", "True")


class ConfigError(ValueError):
    def __init__(self, place: str, problem: str) -> None:
        super().__init__(f"{place}: {problem}")


def _expected(kind: str, value: object, place: str) -> ConfigError:
    return ConfigError(place, f"expected {kind}, found {json.dumps(value)}")


def mapping(value: object, place: str) -> dict[str, object]:
    if value is None or isinstance(value, dict):
        return value or {}
    raise _expected("an object", value, place)


def sequence(value: object, place: str) -> list[object]:
    if value is None or isinstance(value, list):
        return value or []
    raise _expected("a list", value, place)


def text(value: object, place: str) -> str:
    if isinstance(value, str):
        return value
    raise _expected("a string", value, place)


def boolean(value: object, place: str) -> bool:
    if isinstance(value, bool):
        return value
    raise _expected("true or false, without quotes", value, place)


def flag(value: object, place: str) -> bool:
    if value in TRUE:
        return True
    if value in (False, None, "false", "False"):
        return False
    raise _expected("true or false", value, place)


def integer(value: object, place: str) -> int:
    if isinstance(value, (int, float, str)):
        with contextlib.suppress(ValueError, OverflowError):
            return int(value)
    raise _expected("an integer", value, place)


def optional_integer(value: object, place: str) -> int | None:
    return None if value is None else integer(value, place)


def _items(value: object, place: str) -> list[str]:
    return [item.strip() for item in text(value, place).split(",")]


def steps(value: object, place: str) -> frozenset[int]:
    return frozenset(integer(item, place) for item in _items(value, place))


def patterns(value: object, place: str) -> list[re.Pattern[str]]:
    try:
        return [re.compile(item) for item in _items(value, place)]
    except re.error as error:
        raise ConfigError(place, f"bad pattern {error.pattern!r}: {error}") from None


def reductions(value: object, place: str) -> frozenset[Reduction]:
    names = [name for name in _items(value, place) if name]
    for name in names:
        if name not in REDUCTIONS:
            raise _expected("one of " + ", ".join(REDUCTIONS), name, place)
    return frozenset(REDUCTIONS[name] for name in names)
