"""The languages among which a visitor may choose."""

from dataclasses import dataclass

# Each as it calls itself. All but English have a catalogue in locale/.
SHIPPED = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "nl": "Nederlands",
    "pt": "Português",
    "uk": "Українська",
}


@dataclass(frozen=True)
class Offer:
    """The default comes first."""

    codes: tuple[str, ...] = ("en",)
    names: tuple[str, ...] = (SHIPPED["en"],)

    @property
    def default(self) -> str:
        return self.codes[0]

    def name(self, code: str) -> str:
        return self.names[self.codes.index(code)]

    def after(self, code: str) -> str:
        """For a key that goes round them."""
        return self.codes[(self.codes.index(code) + 1) % len(self.codes)]


def bare(code: str) -> str:
    """Without its region: `pt` for `pt_BR`."""
    return code.partition("_")[0]
