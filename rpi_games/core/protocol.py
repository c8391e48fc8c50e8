"""The shape of the JSON that the service gives to the command line and the page."""

from typing import Literal, TypedDict


class FaultJson(TypedDict):
    code: str
    machine: str | None
    message: str
    part: str
    problem: str
    cure: str
    since: str | None  # the local time, if the clock is set


class MachineJson(TypedDict):
    """A machine adds the fields of its `Status.details`, and `self_test` while that runs."""

    position: str | None
    first: Literal["player", "machine"] | None
    turn: Literal["player", "machine"] | None
    result: Literal["player", "machine", "draw"] | None
    level: str
    prompt: str | None
    say: str
    opponent: str
    closed: Literal["staff", "hours"] | None


class PiJson(TypedDict):
    """None where the kernel does not say."""

    model: str | None
    temperature_c: float | None
    under_voltage: bool | None
    under_voltage_dips: int  # since the service started, or they were acknowledged


class CabinetJson(TypedDict):
    name: str  # empty if it has none
    healthy: bool
    faults: list[FaultJson]
    machines: dict[str, MachineJson]
    uptime_s: float
    pi: PiJson
    version: str


class StatusJson(CabinetJson):
    """`status --json`."""

    simulated: bool
    page: str | None


class BoardJson(TypedDict):
    title: str
    lines: list[str]
    people: dict[str, str]  # the names of `player` and `machine` when two people play


class BoardsJson(TypedDict):
    status: StatusJson
    boards: dict[str, BoardJson]


class RecentFaultJson(TypedDict):
    """In a report."""

    machine: str | None
    code: str
    message: str
    times: int
    last_s: float  # of uptime


class RecordingJson(TypedDict):
    config: str
    recent_faults: list[RecentFaultJson]
    recording: dict[str, list[str]]  # each machine's reels


class SettingJson(TypedDict):
    key: str  # with its machine, as in relay-moe.level
    value: str
    choices: list[str]  # empty if they cannot be listed
    description: str
