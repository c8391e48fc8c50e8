"""The parts that pages share: buttons, headers and bars."""

from collections.abc import Iterable, Mapping, Sequence

from rpi_games.core.messages import Message
from rpi_games.screen import colours, sprites, text
from rpi_games.screen.canvas import Canvas, legible
from rpi_games.screen.colours import KEY, NIGHT, WHITE, Colour, mix
from rpi_games.screen.layout import Button, Rect
from rpi_games.screen.sketch import Sprite

_KEY_COLOURS = {
    "main": (colours.GREEN, NIGHT),
    "chosen": (colours.SKY, NIGHT),
    "disabled": (KEY, colours.FAINT),
}


def header(canvas: Canvas, box: Rect, title: Message, tone: str | None = None) -> None:
    if tone:
        canvas.stamp(sprites.icon(28, tone), (box.left + 12, box.centre[1]))
        box = box._replace(left=box.left + 34)
    canvas.write(box, title, 21, colours.TONES[tone] if tone else WHITE, bold=True)


def bar(canvas: Canvas, rect: Rect, share: float) -> None:
    radius = rect.height // 2
    canvas.card(rect, KEY, radius)
    if share > 0:
        width = max(rect.height, round(rect.width * min(share, 1)))
        canvas.card(rect._replace(right=rect.left + width), colours.GREEN, radius)


def buttons(canvas: Canvas, all_buttons: Iterable[Button], emblems: Mapping[str, Sprite]) -> None:
    """`emblems` has the sprites that stand beside a label, by the button's style."""
    for button in all_buttons:
        face, ink = _key(canvas, button)
        _label(canvas, button, face.inset(5, 0), ink, emblems.get(button.style))


def equals(canvas: Canvas, all_buttons: Sequence[Button]) -> None:
    """Keys among which none may look the lesser, so their labels have one size."""
    boxes = [it.rect._replace(bottom=it.rect.bottom - 2).inset(2, 0) for it in all_buttons]
    sizes = (
        text.fit(str(it.label), box.width, box.height, 16, True)[0]
        for it, box in zip(all_buttons, boxes, strict=True)
    )
    size = min(sizes, default=0)
    for button, box in zip(all_buttons, boxes, strict=True):
        _, ink = _key(canvas, button)
        canvas.write(box, button.label, size, ink, bold=True, centred=True)


def _key(canvas: Canvas, button: Button) -> tuple[Rect, Colour]:
    """Returns its face, and the ink for its label."""
    fill, ink = _KEY_COLOURS.get(button.style, (KEY, WHITE))
    face = button.rect._replace(bottom=button.rect.bottom - 2)
    canvas.card(button.rect, mix(fill, NIGHT, 0.45))
    canvas.card(face, fill)
    return face, ink


def _label(canvas: Canvas, button: Button, box: Rect, ink: Colour, emblem: Sprite | None) -> None:
    if button.style in ("previous", "next"):
        canvas.stamp(sprites.chevron(18, button.style == "previous"), box.centre)
        return
    if button.style == "gear":
        canvas.stamp(sprites.gear(24), box.centre)
        return
    if button.style == "globe":
        x, y = box.centre
        canvas.stamp(sprites.globe(18), (x, y - 6))
        name = Rect(box.left - 4, y + 2, box.right + 4, y + 17)
        canvas.write(name, str(button.label)[:3], 12, bold=True, centred=True)
        return
    if emblem:
        canvas.stamp(emblem, (box.left + 14, box.centre[1]))
        box = box._replace(left=box.left + 28)
    if not legible(box, button.label):
        box = box.inset(-3, 0)
    size = 22 if len(str(button.label)) == 1 else 16
    canvas.write(box, button.label, size, ink, bold=True, centred=True)
