"""Turns the tables of a config file into a Config, or into a list of mistakes."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from rpi_games.config.cabinet import VERSION, Config, Web
from rpi_games.config.clashes import find_clashes
from rpi_games.config.mistakes import explain, in_our_case, keys_of
from rpi_games.config.section import Section
from rpi_games.config.tables import Pi, SharedChip, Table
from rpi_games.config.unattended import AlertsTable, BackupsTable, CabinetSettings
from rpi_games.core import installed
from rpi_games.core.faults import Fault, machine_broken
from rpi_games.core.part_spec import PortSpec
from rpi_games.core.spelling import unknown
from rpi_games.errors import harmless

_T = TypeVar("_T", bound=Table)
_Keys = Mapping[str, object]
_Tables = Mapping[str, Mapping[str, _Keys]]  # by part, then by chip
_TABLES: TypeAdapter[_Tables] = TypeAdapter(_Tables)
PLAIN_TABLES: Mapping[str, type[Table]] = {
    "pi": Pi,
    "web": Web,
    "cabinet": CabinetSettings,
    "alerts": AlertsTable,
    "backups": BackupsTable,
}


def machine_names() -> list[str]:
    return [*installed.machines(), *installed.broken_machines()]


def own_tables() -> list[str]:
    """Those that are no machine's."""
    return ["version", "cabinet", "pi", *installed.port_specs(), "web", "alerts", "backups"]


class Reader:
    """Collects every problem, so that the owner can mend them all in one go."""

    def __init__(self, folder: Path) -> None:
        self.problems: list[str] = []
        self._folder = folder
        self._broken: dict[str, Fault] = {}
        self._chip_specs: dict[str, PortSpec] = {}
        self._headings: dict[str, type[Table]] = dict(PLAIN_TABLES)  # and those read so far
        self._errors = dict(installed.broken_machines())
        self._references: dict[str, _Tables] = {}  # by machine
        for name, spec in installed.machines().items():
            try:
                self._references[name] = _TABLES.validate_python(spec.reference_tables)
            except ValidationError:
                self._errors[name] = TypeError("its reference_tables are not tables of tables")

    def read(self, data: _Keys, in_part: bool = False) -> Config | None:
        """`in_part` says that machines have been taken out of it, perhaps all."""
        if str(data.get("version", VERSION)) != str(VERSION):
            self.problems.append(
                f"version: this release reads version {VERSION}, not {data['version']!r}. "
                "Upgrade rpi-games, or correct the number."
            )
            return None
        self.problems += _unknown_tables(data)
        named = [name for name in machine_names() if name in data]
        if not (named or self.problems or in_part):
            tables = ", ".join(f"[{name}]" for name in installed.machines())
            self.problems.append(f"no machine is named. Add a line for each one built: {tables}.")
        machines = {name: it for name in named if (it := self._machine(name, data[name]))}
        pi = self._table(Pi, data.get("pi", {}), "pi")
        web = self._table(Web, data.get("web", {}), "web")
        cabinet = self._table(CabinetSettings, data.get("cabinet", {}), "cabinet")
        alerts = self._table(AlertsTable, data.get("alerts", {}), "alerts")
        backups = self._table(BackupsTable, data.get("backups", {}), "backups")
        used = {line.chip for it in machines.values() for line in it.wiring.lines().values()}
        chips: dict[str, SharedChip] = {}
        # A chip's table may make sense only with the reference design of a machine that is out.
        thorough = not (in_part or self._broken)
        for spec in installed.port_specs().values():
            try:
                chips |= self._chips(spec, data, used, thorough)
            except Exception as error:
                if spec.name in data:
                    self.problems.append(_cannot_load(spec.name, error))
        if self.problems or not (pi and web and cabinet and alerts and backups):
            return None
        specs = {name: self._chip_specs[name] for name in chips}
        config = Config(machines, chips, specs, pi, web, self._broken, cabinet, alerts, backups)
        self.problems += find_clashes(config, self._chip_specs)
        return None if self.problems else config

    def _machine(self, name: str, data: object) -> Section | None:
        try:
            if name in self._errors:
                raise self._errors[name]
            section = self._table(installed.machines()[name].section(), data, name)
            if section is None:
                return None
            # Asked here first, where an error can still be laid at this machine's door.
            wiring = section.wiring
            wiring.lines(), wiring.selects(), wiring.i2c_addresses(), wiring.pwm_pins()
        except (Exception, SystemExit) as error:
            self._broken[name] = machine_broken(name, error)
            return None
        # lgpio changes the working directory, so no path may stay relative.
        paths = {key: self._folder / value for key, value in section if isinstance(value, Path)}
        for key in paths:
            if harmless(given := str(getattr(section, key))) != given:
                self.problems.append(
                    f"{name}.{key}: {given[:60]!r} has a control character. "
                    "Write the path with / between its folders, and no backslash."
                )
        return section.model_copy(update=paths)

    def _chips(
        self, spec: PortSpec, data: _Keys, used: set[str | None], thorough: bool
    ) -> dict[str, SharedChip]:
        """Those that are used. If `thorough`, the tables of the others are checked too."""
        given = data.get(spec.name, {})
        if not isinstance(given, dict) or not all(isinstance(it, dict) for it in given.values()):
            example = f"[{spec.name}.{spec.example}]"
            self.problems.append(f"{spec.name}: give each its own table, as in {example}.")
            return {}
        tables = self._reference_tables(spec, data)
        for name, table in given.items():
            tables[name.lower()] = {**tables.get(name.lower(), {}), **table}
        chips = {}
        for name, table in tables.items():
            key = f"{spec.name}.{name}"
            if name in used or (thorough and name in map(str.lower, given)):
                if name in self._chip_specs:
                    self.problems.append(f"{key}: another chip has this name. Rename one of them.")
                if (chip := self._table(spec.table(), table, key)) and name in used:
                    chips[name] = chip
            self._chip_specs.setdefault(name, spec)
        return chips

    def _reference_tables(self, spec: PortSpec, named: _Keys) -> dict[str, _Keys]:
        """A machine that the config does not name lends only what a table cannot do without."""
        tables: dict[str, _Keys] = {}
        settled: set[str] = set()
        for machine, reference in self._references.items():
            for name, table in reference.get(spec.name, {}).items():
                if machine not in named:
                    needed = [key for key, it in keys_of(spec.table()).items() if it.is_required()]
                    tables.setdefault(name, {key: table[key] for key in needed if key in table})
                elif name not in settled:
                    tables[name] = table
                    settled.add(name)
        return tables

    def _table(self, table: type[_T], data: object, key: str) -> _T | None:
        self._headings[key] = table
        try:
            return table.model_validate(in_our_case(table, data))
        except ValidationError as error:
            self.problems += explain(error, table, key, self._headings)
            return None


def _unknown_tables(data: _Keys) -> Iterator[str]:
    version, *own = own_tables()
    known = [version, *machine_names(), *own]
    for key in data:
        if error := installed.broken_parts().get(key):
            yield _cannot_load(key, error)
        elif key not in known:
            yield unknown(
                "table", key, known, otherwise=" Or install the package that provides it."
            )


def _cannot_load(part: str, error: BaseException) -> str:
    return f"{part}: this part cannot be loaded ({error!r:.200}). Mend or upgrade its package."
