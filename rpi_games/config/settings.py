"""A table whose plain keys `rpi-games set` can change while the service runs."""

from dataclasses import dataclass
from typing import ClassVar, Self

from pydantic import ValidationError

from rpi_games.config.mistakes import choices_of, explain
from rpi_games.config.tables import Table
from rpi_games.core.spelling import unknown
from rpi_games.errors import BadInput


@dataclass(frozen=True)
class Setting:
    key: str
    value: str
    choices: list[str]  # empty if they cannot be listed
    description: str


def _spell(value: object) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case float():
            return f"{value:g}"
        case tuple():
            return ",".join(map(_spell, value))
    return str(value)


class Settable(Table):
    # Keys that change in the file only.
    BUILT_IN: ClassVar[frozenset[str]] = frozenset()

    def settings(self) -> dict[str, Setting]:
        settings = {}
        for name, field in type(self).model_fields.items():
            if name not in self.BUILT_IN:
                key = field.alias or name
                choices = ("on", "off") if field.annotation is bool else choices_of(field)
                value = _spell(getattr(self, name))
                settings[key] = Setting(key, value, [*map(str, choices)], field.description or "")
        return settings

    def setting(self, key: str) -> Setting:
        settings = self.settings()
        key = key.lower().replace("_", "-")
        if key.split(".")[0].replace("-", "_") in self.BUILT_IN:
            raise BadInput(
                f"{key} is not a play setting. Change it in the config file, then restart."
            )
        if key not in settings:
            raise BadInput(unknown("setting", key, settings))
        return settings[key]

    def with_setting(self, key: str, value: str) -> Self:
        setting = self.setting(key)
        value = value.strip()
        if setting.choices:
            spellings = {choice.lower(): choice for choice in setting.choices}
            if value.lower() not in spellings:
                raise BadInput(
                    f"{setting.key} cannot be {value[:60]!r}. "
                    f"Choose from {', '.join(setting.choices)}."
                )
            value = spellings[value.lower()]
        name = setting.key.replace("-", "_")
        try:
            return type(self).model_validate({**dict(self), name: value})
        except ValidationError as error:
            problem = next(explain(error, type(self), "")).lstrip(".")
            raise BadInput(problem.replace(f"{name}:", f"{setting.key}:", 1)) from None
