"""Turns pydantic's findings into lines that name the key, what is wrong and the cure."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, cast, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails, InitErrorDetails

from rpi_games.config.tables import OneOf, Table
from rpi_games.core.spelling import unknown

_Headings = Mapping[str, type[BaseModel]]

_CURES = {
    "bool": "Use true or false (or on or off)",
    "int": "Use a whole number",
    "float": "Use a number, with a point for decimals",
    "finite": "Use a number",
    "string": "Put text in quotes",
    "path": "Put the path in quotes",
    "tuple": "Use a list in square brackets",
    "dict": "Make it a table of keys",
    "model": "Make it a table of keys",
}
_LIMITS = {"greater_than_equal": "Use {ge:g} or more", "less_than_equal": "Use {le:g} or less"}


def explain(
    error: ValidationError, table: type[BaseModel], prefix: str, others: _Headings | None = None
) -> Iterator[str]:
    """A key that is added at the end of a file may have been meant for one of the `others`."""
    for finding in error.errors():
        names = _names(finding)
        problem = _problem(finding, table, names)
        if _is_stray_key(finding, names):
            near = _homes(names[-1], {prefix: table})
            if len(near) == 1:
                problem = f"this key belongs under {near[0]}."
            elif not near and (far := _homes(names[-1], others or {})):
                problem += f" Or move it under {' or '.join(far)}."
        yield f"{'.'.join([prefix, *names])}: {problem}"


def keys_of(table: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in table.model_fields.items()}


def choices_of(field: FieldInfo) -> tuple[object, ...]:
    if get_origin(field.annotation) is Literal:
        return get_args(field.annotation)
    return next((it.choices for it in field.metadata if isinstance(it, OneOf)), ())


def in_our_case(table: type[Table], data: object) -> object:
    """A choice may be written in any letter case, as for `set`."""
    if not isinstance(data, dict):
        return data
    spelt = dict(data)
    for key, field in keys_of(table).items():
        kind, value = field.annotation, data.get(key)
        if isinstance(value, str):
            choices = {it.lower(): it for it in choices_of(field) if isinstance(it, str)}
            spelt[key] = choices.get(value.lower(), value)
        elif isinstance(value, dict) and isinstance(kind, type) and issubclass(kind, Table):
            spelt[key] = in_our_case(kind, value)
    return spelt


def explained(error: ValidationError, table: type[BaseModel]) -> ValidationError:
    """The same findings in our words, for a table that no annotation leads to."""
    findings = [
        InitErrorDetails(
            type="value_error",
            loc=it["loc"],
            input=it["input"],
            ctx={"error": _as_error(it, _problem(it, table, _names(it)).removesuffix("."))},
        )
        for it in error.errors()
    ]
    return ValidationError.from_exception_data(error.title, findings)


class _NoSuchKey(ValueError):
    pass


def _as_error(finding: ErrorDetails, problem: str) -> ValueError:
    return (_NoSuchKey if finding["type"] == "extra_forbidden" else ValueError)(problem)


def _is_stray_key(finding: ErrorDetails, names: list[str]) -> bool:
    is_unknown = isinstance(finding.get("ctx", {}).get("error"), _NoSuchKey)
    misplaced = is_unknown or finding["type"] in ("extra_forbidden", "model_type")
    return bool(names) and misplaced and not isinstance(finding["input"], dict)


def _homes(key: str, tables: _Headings) -> list[str]:
    """The headings under which a key of that name takes a value."""
    return [
        f"[{'.'.join([heading, *path[:-1]])}]"
        for heading, table in tables.items()
        for path in _paths_of_values(table)
        if path[-1] == key
    ]


def _paths_of_values(table: type[BaseModel]) -> Iterator[tuple[str, ...]]:
    for key, field in keys_of(table).items():
        if isinstance(kind := field.annotation, type) and issubclass(kind, Table):
            yield from ((key, *it) for it in _paths_of_values(kind))
        else:
            yield (key,)


def _names(finding: ErrorDetails) -> list[str]:
    return [step for step in finding["loc"] if isinstance(step, str)]


def _problem(finding: ErrorDetails, table: type[BaseModel], names: list[str]) -> str:
    kind, value = finding["type"], finding["input"]
    if kind == "value_error":
        message = str(finding["ctx"]["error"])
        return message if message.endswith("?") else f"{message}."
    for name in names[:-1]:
        table = cast(type[BaseModel], keys_of(table)[name.replace("_", "-")].annotation)
    if kind == "extra_forbidden":
        return unknown("key", names[-1], keys_of(table))
    field = keys_of(table).get(names[-1].replace("_", "-")) if names else None
    shown = re.sub(r"(?<=.{60}).+", "…", repr(value))
    if field and kind == "literal_error":
        choices = list(map(str, choices_of(field)))
        if str(value) in choices:
            return f"{shown} is a number. Leave out the quotes."
        if all(it.isdecimal() for it in choices):  # where the nearest spelling means nothing
            return f"there is no choice {str(value)[:60]!r}. Choose from {', '.join(choices)}."
        return unknown("choice", str(value), choices)
    if field and kind in ("missing", "too_long") and isinstance(value, list):
        return f"{len(value)} values are given. Give {len(get_args(field.annotation))}."
    if field and kind == "missing":
        return f"this key is missing. {field.description or 'Add it.'}"
    if field and kind == "string_pattern_mismatch":
        return f"{shown} will not do. {field.description or finding['msg']}"
    cure = _LIMITS[kind].format(**finding["ctx"]) if kind in _LIMITS else None
    return f"{shown} will not do. {cure or _CURES.get(kind.split('_')[0], finding['msg'])}."
