"""Faults of the languages."""

from rpi_games.core.faults import FaultKind

CATALOGUE_BROKEN = FaultKind(
    "catalogue-broken",
    "The translations in {part} are not used. {reason}",
    "Mend that file or remove it. Then restart the service.",
)
LANGUAGE_UNKNOWN = FaultKind(
    "language-unknown",
    "There are no translations into the language {part}.",
    "Choose from {known} under [cabinet], or put {part}.po beside the config. Then restart the "
    "service.",
)
