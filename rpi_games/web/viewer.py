"""Which of the offered languages a request is answered in."""

import re
from gettext import NullTranslations
from typing import NamedTuple

from aiohttp import web

from rpi_games.core.languages.library import Languages
from rpi_games.core.languages.offer import Offer, bare

COOKIE = "rpi-games-language"  # the page's picker sets it
_RANGE = re.compile(r"\s*([a-z0-9_-]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?")
_MOST_RANGES = 32


class Viewer(NamedTuple):
    language: str
    catalogue: NullTranslations


def viewer_of(request: web.Request, languages: Languages) -> Viewer:
    """By `?lang=`, or else the picker's cookie, the browser's wishes or the cabinet's default.

    A kiosk's browser speaks for nobody.
    """
    wishes = [request.query.get("lang", "")]
    if "kiosk" not in request.query and len(languages.offer.codes) > 1:
        wishes += [request.cookies.get(COOKIE, "")]
        wishes += _accepted(request.headers.get("Accept-Language", ""))
    matches = (_match(wish, languages.offer) for wish in wishes)
    language = next(filter(None, matches), languages.offer.default)
    return Viewer(language, languages.catalogue(language))


def _accepted(header: str) -> list[str]:
    """The dearest first."""
    ranges = map(_RANGE.fullmatch, header.lower().split(",")[:_MOST_RANGES])
    weighed = [(float(it[2] or 1), it[1]) for it in ranges if it]
    return [wish for weight, wish in sorted(weighed, key=lambda it: -it[0]) if weight]


def _match(wish: str, offer: Offer) -> str | None:
    """That very region, or else the language alone, or else any region of it."""
    wish, offered = wish.lower().replace("-", "_"), {it.lower(): it for it in offer.codes}
    akin = (it for it in offer.codes if bare(it) == bare(wish))
    return offered.get(wish) or offered.get(bare(wish)) or next(akin, None)
