"""While a self-test runs its findings are faults too, which brings them into the journal."""

from rpi_games.core.faults import FaultKind

SELF_TEST_FINDING = FaultKind(
    "self-test-finding",
    "The self-test found: {problem}",
    "{cure}",
)
