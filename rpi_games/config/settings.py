"""Play settings, as `rpi-games set` spells them."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from rpi_games.config.messages import choices_of, explain
from rpi_games.config.section import Section
from rpi_games.errors import BadInput
from rpi_games.spelling import unknown

_S = TypeVar("_S", bound=Section)


@dataclass(frozen=True)
class Setting:
    key: str
    value: str
    choices: list[str]  # empty if they cannot be listed
    description: str


def spell(value: Any) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case float():
            return f"{value:g}"
        case tuple():
            return ",".join(map(spell, value))
    return str(value)


def settings_of(section: Section) -> dict[str, Setting]:
    settings = {}
    for name, field in type(section).model_fields.items():
        if name not in section.BUILT_IN:
            key = field.alias or name
            choices = ["on", "off"] if field.annotation is bool else choices_of(field.annotation)
            value = spell(getattr(section, name))
            settings[key] = Setting(key, value, choices, field.description or "")
    return settings


def find_setting(section: Section, key: str) -> Setting:
    settings = settings_of(section)
    key = key.lower().replace("_", "-")
    if key.split(".")[0].replace("-", "_") in section.BUILT_IN:
        raise BadInput(f"{key} is not a play setting. Change it in the config file, then restart.")
    if key not in settings:
        raise BadInput(unknown("setting", key, settings))
    return settings[key]


def with_setting(section: _S, key: str, value: str) -> _S:
    setting = find_setting(section, key)
    value = value.strip()
    if setting.choices:
        spellings = {choice.lower(): choice for choice in setting.choices}
        if value.lower() not in spellings:
            raise BadInput(
                f"{setting.key} cannot be {value[:60]!r}. Choose from {', '.join(setting.choices)}."
            )
        value = spellings[value.lower()]
    name = setting.key.replace("-", "_")
    try:
        return type(section).model_validate({**dict(section), name: value})
    except ValidationError as error:
        problem = next(explain(error, type(section), "")).lstrip(".")
        raise BadInput(problem.replace(f"{name}:", f"{setting.key}:", 1)) from None
