"""Messages for a name that is not known."""

from collections.abc import Iterable


def unknown(kind: str, name: str, known: Iterable[str], otherwise: str = "") -> str:
    """Says that there is no such `kind`, and offers the nearest spelling or else all of them."""
    import difflib  # not at every start

    spellings = {choice.lower(): choice for choice in known}
    problem = f"there is no {kind} {name[:60]!r}."
    if nearest := difflib.get_close_matches(name[:60].lower(), spellings, n=1):
        return f"{problem} Did you mean {spellings[nearest[0]]}?"
    if not spellings:
        return problem
    return f"{problem} Choose from {', '.join(spellings.values())}.{otherwise}"
