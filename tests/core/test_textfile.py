import codecs

import pytest

from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput

AS_SAVED = [
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (b"", "utf-16-le"),
    (b"", "utf-16-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
]


@pytest.mark.parametrize(("mark", "encoding"), AS_SAVED)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", ["", "4", "\n", "é\n", "#一\n[connect4]\n\n# Grüße 🙂\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, mark, encoding, end, text):
    (path := tmp_path / "saved").write_bytes(mark + text.replace("\n", end).encode(encoding))
    assert read_text(path, 1024) == text


@pytest.mark.parametrize(
    ("data", "complaint"),
    [("one\nGrüße".encode("latin-1"), "line 2: this is not UTF-8"), (b"x" * 1025, "limit of 1 kB")],
)
def test_what_cannot_be_read_is_explained(tmp_path, data, complaint):
    (path := tmp_path / "saved").write_bytes(data)
    with pytest.raises(BadInput, match=complaint):
        read_text(path, 1024)
