"""The staff page's password, as a slow hash in a file of its own. No backup or report has it."""

import hashlib
import hmac
import json
import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from rpi_games.core import paths
from rpi_games.core.files import replacing, sync_folder
from rpi_games.errors import BadInput

VERSION = 1
SHORTEST, LONGEST = 8, 200
# scrypt takes 16 MB for each pass, one after another, which a Zero 2 W can spare.
PASSES = 5
_MOST_PASSES = 64
_BLOCKS, _BLOCK_SIZE = 2**14, 8


@dataclass(frozen=True, repr=False)
class Hashed:
    salt: bytes
    passes: int
    digest: bytes

    @classmethod
    def of(cls, password: str) -> "Hashed":
        plain = _plain(password)
        if not SHORTEST <= len(plain) <= LONGEST:
            raise BadInput(
                f"a password needs {SHORTEST} to {LONGEST} characters, and this has {len(plain)}. "
                "Three or four words are easy to type on a phone."
            )
        if not plain.isprintable():
            raise BadInput("this password has a character that cannot be typed. Choose another.")
        salt = os.urandom(16)
        return cls(salt, PASSES, _scrypt(plain, salt, PASSES))

    @classmethod
    def parse(cls, stored: bytes) -> "Hashed":
        """Raises ValueError."""
        match json.loads(stored):
            case {"version": 1, "salt": str(salt), "passes": int(passes), "scrypt": str(digest)}:
                if 1 <= passes <= _MOST_PASSES:
                    return cls(bytes.fromhex(salt), passes, bytes.fromhex(digest))
        raise ValueError("this is no password's hash")

    def matches(self, guess: str) -> bool:
        """Slow on purpose, and without the GIL: call it on a thread."""
        return hmac.compare_digest(_scrypt(_plain(guess), self.salt, self.passes), self.digest)


def store(state_dir: Path, hashed: Hashed) -> None:
    stored = {"salt": hashed.salt.hex(), "passes": hashed.passes, "scrypt": hashed.digest.hex()}
    state_dir.mkdir(parents=True, exist_ok=True)
    folder = state_dir.stat()
    with replacing(state_dir / paths.STAFF_PASSWORD) as fresh:
        descriptor = os.open(fresh, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with open(descriptor, "w", encoding="ascii") as file:
            json.dump({"version": VERSION, **stored}, file)
            if os.geteuid() == 0:
                os.fchown(descriptor, folder.st_uid, folder.st_gid)
            elif os.geteuid() != folder.st_uid:  # the service reads it by the folder's group
                os.fchown(descriptor, -1, folder.st_gid)
                os.fchmod(descriptor, 0o640)


def remove(state_dir: Path) -> bool:
    """False if there was none."""
    try:
        (state_dir / paths.STAFF_PASSWORD).unlink()
    except FileNotFoundError:
        return False
    sync_folder(state_dir)
    return True


def _plain(password: str) -> str:
    """A phone may spell ü in two pieces, and put a space after the last word."""
    return unicodedata.normalize("NFKC", password).strip()


def _scrypt(plain: str, salt: bytes, passes: int) -> bytes:
    typed = plain.encode(errors="replace")
    return hashlib.scrypt(typed, salt=salt, n=_BLOCKS, r=_BLOCK_SIZE, p=passes, dklen=32)
