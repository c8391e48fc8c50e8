"""Hands a page its viewer's language, with the translations of what its scripts say."""

import json
import re
from collections.abc import Iterable, Iterator
from gettext import NullTranslations
from html import escape

from rpi_games.core.languages.catalogue import Catalogue
from rpi_games.core.languages.library import Languages
from rpi_games.core.messages import ENGLISH
from rpi_games.web.viewer import COOKIE, Viewer

_STRING = r'"(?:[^"\\\n]|\\["\\nt]|\\u[0-9a-fA-F]{4})*"'
MESSAGE = re.compile(rf"\bmessage\(\s*((?:{_STRING},?\s*){{2,3}})\)")
_BY_CODE = ("level.", "lamp.", "button.", "fault.", "about.")  # the kinds of nameOf()
_REGIONS = {"en": "en-GB", "pt": "pt-PT"}  # whose spelling ours is; alone they mean the Americas'
_TAG = re.compile(r"[a-z]+(-([A-Z]{2}|[0-9]{3}|[A-Z][a-z]{3})$)?")  # a browser refuses others
_COUNTS = range(200)


def declared_in(script: str) -> Iterator[tuple[int, list[str]]]:
    """Each message's line, with its id and its English forms."""
    for call in MESSAGE.finditer(script):
        texts = [json.loads(it, strict=False) for it in re.findall(_STRING, call[1])]
        yield script.count("\n", 0, call.start()) + 1, texts


def page_words(viewer: Viewer, languages: Languages, scripts: Iterable[bytes]) -> dict[str, str]:
    """For `<html lang="$lang">`, and for the JSON in `<script id="words">`."""
    offer = languages.offer
    words = {
        "language": viewer.language,
        "locale": tag_of(viewer.language),
        "cookie": COOKIE,
        "offered": [
            {"code": it, "locale": tag_of(it), "name": offer.name(it)} for it in offer.codes
        ],
        "messages": {} if viewer.catalogue is ENGLISH else _translated(viewer.catalogue, scripts),
    }
    as_text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
    return {"lang": escape(tag_of(viewer.language)), "words": as_text.replace("<", r"\u003c")}


def tag_of(code: str) -> str:
    found = _TAG.match(_REGIONS.get(code, code).replace("_", "-"))
    return found[0] if found else "und"


def _translated(catalogue: NullTranslations, scripts: Iterable[bytes]) -> dict[str, object]:
    """A message with a count has its forms, and the number of the form for each count."""
    words: dict[str, object] = {}
    if isinstance(catalogue, Catalogue):
        named = catalogue.translations.items()
        words = {name: it.forms[0] for name, it in named if name.startswith(_BY_CODE)}
    for script in scripts:
        for _, (name, english, *plural) in declared_in(script.decode(errors="replace")):
            if plural:
                texts = [catalogue.npgettext(name, english, plural[0], it) for it in _COUNTS]
                forms = list(dict.fromkeys(texts))
                words[name] = {
                    "forms": forms,
                    "which": "".join(str(forms.index(it)) for it in texts),
                }
            elif (text := catalogue.pgettext(name, english)) != english:
                words[name] = text
    return words
