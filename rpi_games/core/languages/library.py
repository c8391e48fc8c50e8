"""A catalogue for each language: ours, over a machine's own, under the owner's."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from gettext import NullTranslations
from pathlib import Path

from rpi_games.core.faults import Fault
from rpi_games.core.languages.catalogue import Catalogue, Translations
from rpi_games.core.languages.faults import CATALOGUE_BROKEN, LANGUAGE_UNKNOWN
from rpi_games.core.languages.offer import SHIPPED, Offer, bare
from rpi_games.core.messages import ENGLISH, Message
from rpi_games.errors import BadInput

LOCALE = Path(__file__).parents[2] / "locale"
TEMPLATE = LOCALE / "rpi-games.pot"
LIMIT_FILES = 64
# Translators: your language's name for itself, such as Deutsch. A visitor picks it from a list.
OWN_NAME = Message("language.own-name", "English")
_ENDINGS = (".po", ".po.txt")  # Notepad adds the second unasked


def catalogue_files(folder: Path | None) -> list[Path]:
    """Less the hidden ones, which editors and a Mac leave behind."""
    with suppress(OSError):
        if folder:
            names = (it for it in os.listdir(folder) if it.lower().endswith(_ENDINGS))
            return [folder / it for it in sorted(names) if not it.startswith(".")]
    return []


class Languages:
    """As the files were when it was made. Ours are read only once a word is asked for.

    `offered` has the default first, `folder` is the config's, and `machines` are the folders of
    the machines that bring catalogues.
    """

    def __init__(
        self,
        offered: Iterable[str] = ("en",),
        folder: Path | None = None,
        machines: Iterable[Path] = (),
    ) -> None:
        self._wanted = tuple(offered)
        self._catalogues: dict[str, NullTranslations] = {}
        self._broken: dict[str, BadInput] = {}  # by language
        self.faults: list[Fault] = []
        self._owners = self._read(catalogue_files(folder))
        self._machines = [self._read(catalogue_files(it)) for it in machines]
        # Every language that could be offered, and what it calls itself.
        self.known = {code: self._name(code) for code in (*SHIPPED, *self._owners)}
        self.known |= {it: self._name(it) for it in self._wanted if bare(it) in self.known}
        for code in self._wanted:
            if code not in self.known and code not in self._broken:
                self.faults.append(LANGUAGE_UNKNOWN(code, known=", ".join(self.known)))
        default, *further = self._wanted
        codes = [default if default in self.known else "en", *filter(self.known.get, further)]
        names = {code: self.known[code] for code in codes}
        self.offer = Offer(tuple(names), tuple(names.values()))

    def catalogue(self, code: str) -> NullTranslations:
        """English stands in for whatever it lacks."""
        if code not in self._catalogues:
            english = bare(code) == "en" and not self._layers(code, [self._owners])
            self._catalogues[code] = ENGLISH if english else Catalogue(partial(self._merged, code))
        return self._catalogues[code]

    def require(self, codes: Iterable[str], every_file: bool = False) -> None:
        """Raises BadInput for a language that cannot be offered, or if asked for a broken file."""
        if every_file and self._broken:
            raise BadInput("\n".join(map(str, self._broken.values())))
        for code in codes:
            if code not in self.known:
                raise self._broken.get(code) or BadInput(
                    f"there is no language {code}. Choose from {', '.join(self.known)}, or put "
                    f"{code}.po beside the config."
                )

    def _read(self, paths: list[Path]) -> dict[str, Translations]:
        read: dict[str, Translations] = {}
        for number, path in enumerate(paths[: LIMIT_FILES + 1]):
            from rpi_games.core.languages.files import read_theirs  # most cabinets have none

            code = self._language_of(path)
            try:
                if number == LIMIT_FILES:
                    raise BadInput(f"{path.parent} has over {LIMIT_FILES} such files.")
                if not code:
                    raise BadInput(f"{path} must be named for its language, as de.po is.")
                if code in read:
                    raise BadInput(f"{path} is a second file for {code}. Keep one of the two.")
                read[code] = read_theirs(path, bare(code))
            except BadInput as error:
                self._broken[code] = error
                self.faults.append(CATALOGUE_BROKEN(path.name, reason=error))
        return read

    def _language_of(self, path: Path) -> str:
        """Poedit likes to add a region, which counts only where the config names it too."""
        stem = path.name.lower().partition(".po")[0]
        if not (found := re.fullmatch(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})?", stem)):
            return ""
        return next((it for it in self._wanted if it.lower() == stem.replace("-", "_")), found[1])

    def _name(self, code: str) -> str:
        for layer in reversed(self._layers(code, [self._owners])):
            if OWN_NAME.id in layer:
                return layer[OWN_NAME.id].forms[0]
        language, _, region = code.partition("_")
        name = SHIPPED.get(language, language)
        return f"{name} ({region})" if region else name

    def _merged(self, code: str) -> Translations:
        from rpi_games.core.languages.files import read_ours

        ours = [read_ours(bare(code))] if bare(code) in SHIPPED.keys() - {"en"} else []
        layers = [*self._layers(code, self._machines), *ours, *self._layers(code, [self._owners])]
        return {name: words for layer in layers for name, words in layer.items()}

    @staticmethod
    def _layers(code: str, sources: list[dict[str, Translations]]) -> list[Translations]:
        """A region's words lie over its language's."""
        codes = dict.fromkeys((bare(code), code))
        return [source[it] for source in sources for it in codes if it in source]
