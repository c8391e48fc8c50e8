"""The cabinet for Prometheus. Counters run from the start of the service, as it expects."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from rpi_games import __version__
from rpi_games.service.cabinet import Cabinet
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.stream import Stream

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_RESULTS = ("player", "machine", "draw", "unfinished")

Samples = Iterable[tuple[Sequence[str], float | None]]


class Metrics(Collector):
    def __init__(
        self, cabinet: Cabinet, exhibits: Exhibits, stream: Stream, simulated: bool
    ) -> None:
        self._cabinet, self._exhibits = cabinet, exhibits
        self._stream, self._simulated = stream, simulated

    def collect(self) -> Iterator[Metric]:
        yield from self._health()
        yield from self._play()
        yield _family("page_watchers", "Open event streams.", len(self._stream.watchers))
        yield _family("page_dropped_total", "Watchers dropped as slow.", self._stream.dropped)

    def _health(self) -> Iterator[Metric]:
        cabinet, pi = self._cabinet, self._cabinet.health.state
        faults = Counter((machine or "", fault.code) for machine, fault in cabinet.faults())
        about = (__version__, str(self._simulated).lower())
        restarts = (([name], it.restarts) for name, it in cabinet.stations.items())
        yield _labelled("info", "The release.", "version simulated", [(about, 1)])
        yield _labelled("cabinet_info", "Its name.", "cabinet", [([cabinet.settings.name], 1)])
        closed = (
            ((name, by), is_closed)
            for name, it in cabinet.stations.items()
            for by, is_closed in (("staff", it.by_staff), ("hours", it.after_hours))
        )
        yield _labelled("machine_closed", "1 while it is closed.", "machine by", closed)
        yield _family("healthy", "1 while there is no fault.", not faults)
        yield _labelled("faults", "The faults that stand now.", "machine code", faults.items())
        yield _labelled("machine_restarts_total", "Restarts after an error.", "machine", restarts)
        yield _family("uptime_seconds", "Since the service started.", cabinet.uptime_s)
        yield _family("temperature_celsius", "The Pi's temperature.", pi.get("temperature_c"))
        yield _family("under_voltage", "1 while the supply is too weak.", pi.get("under_voltage"))
        dips = pi.get("under_voltage_dips")
        yield _family("under_voltage_dips", "Since the start, or `acknowledge`.", dips)
        calls = (([bus], count) for bus, count in cabinet.hardware.bus_calls().items())
        yield _labelled("bus_calls_total", "System calls that transfer on a bus.", "bus", calls)

    def _play(self) -> Iterator[Metric]:
        """Every series starts at zero, or `increase()` would miss its first count."""
        counts = {name: it.store.since_boot for name, it in self._cabinet.stations.items()}
        games = (
            ((name, level, result), counts[name]["game", level, result])
            for name, levels in self._exhibits.levels.items()
            for level in levels
            for result in _RESULTS
        )
        yield _labelled("games_total", "Games, by who won.", "machine level result", games)
        corrected = (
            ((name, result), sum(counts[name]["corrected-game", it, result] for it in levels))
            for name, levels in self._exhibits.levels.items()
            for result in _RESULTS
        )
        about = "Games whose board a person corrected."
        yield _labelled("corrected_games_total", about, "machine result", corrected)
        for name, station in self._cabinet.stations.items():
            with self._exhibits.guarding(name):
                for it in station.spec.metrics:
                    sums = (([part], counts[name][it.kind, part]) for part in it.parts)
                    yield _labelled(it.name, it.description, it.label, sums)


def _family(name: str, text: str, value: float | None) -> Metric:
    return _labelled(name, text, "", [((), value)])


def _labelled(name: str, text: str, labels: str, samples: Samples) -> Metric:
    """A value that is not known has no sample."""
    kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
    family = kind(f"rpi_games_{name}", text, labels=labels.split())
    for values, number in samples:
        if number is not None:
            family.add_metric(values, number)
    return family
