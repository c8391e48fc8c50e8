"""The pages that stand still: notices, settings and the operator's tools."""

from rpi_games.core.messages import Message
from rpi_games.games.connect4 import LADDER
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play import pages
from rpi_games.machines.connect4.play.layout import CORNER, FOOTER, GLOBE, HEADER, HEIGHT, WIDTH
from rpi_games.machines.connect4.screen import figures
from rpi_games.machines.connect4.screen.grid import GridView
from rpi_games.screen import colours, sprites, widgets
from rpi_games.screen.canvas import Canvas
from rpi_games.screen.colours import CARD, KEY, NIGHT, SKY, SOFT, WHITE
from rpi_games.screen.layout import GAP, Rect
from rpi_games.screen.text import LEGIBLE

_PIN_DOTS_LEFT = 100
_BARS = (
    (messages.RED_BAR, (255, 0, 0), WHITE),
    (messages.GREEN_BAR, (0, 255, 0), NIGHT),
    (messages.BLUE_BAR, (0, 0, 255), WHITE),
)
_SETTINGS = {
    "level": messages.LEVEL,
    "opponent": messages.OPPONENT,
    "first": messages.WHO_STARTS,
    "mode": messages.PLAY_WITH,
    "sound": messages.SOUND,
}
_READOUT_COLOURS = {
    "idle": (KEY, WHITE),
    "live": (colours.YELLOW, NIGHT),
    "good": (colours.GREEN, NIGHT),
    "bad": (colours.PINK, NIGHT),
}


def backdrop(page: pages.Page) -> Canvas:
    """What every page is drawn on: the background, with its buttons."""
    canvas = Canvas()
    discs = {"red": figures.disc(24, "r"), "yellow": figures.disc(24, "y")}
    buttons = page.buttons
    languages = [it for it in buttons if it.action.startswith("language:")]
    widgets.buttons(canvas, (it for it in buttons if it not in languages), discs)
    widgets.equals(canvas, languages)
    return canvas


def notice(page: pages.NoticePage) -> Canvas:
    canvas = backdrop(page)
    _header(canvas, page.title, (GLOBE.left if page.languages else WIDTH) - 6, page.tone)
    body = _body(canvas, page)
    if page.progress is not None:
        widgets.bar(
            canvas, body._replace(top=body.bottom - 12, bottom=body.bottom - 2), page.progress
        )
        body = body._replace(bottom=body.bottom - 14)
    if page.alert:
        canvas.write(body._replace(top=body.bottom - 42), page.alert, 16, colours.ORANGE, bold=True)
        body = body._replace(bottom=body.bottom - 42)
    if page.grid is not None:
        pitch = 18 if body.height >= 126 else 16
        view = GridView(body.right - 7 * pitch - 2, body.centre[1] - 3 * pitch + 3, pitch)
        right, bottom = view.left + 7 * pitch + 2, view.top + 6 * pitch + 2
        canvas.card(Rect(view.left + 2, view.top + 2, right, bottom), NIGHT)
        view.draw(canvas, page.grid, page.column)
        if page.column:
            canvas.stamp(sprites.arrow(12, WHITE), (view.centre(page.column, 6)[0], view.top - 6))
        body = body._replace(right=view.left - 6)
    canvas.write(body, page.text, 18, least=LEGIBLE)
    return canvas


def settings(page: pages.SettingsPage) -> Canvas:
    canvas = backdrop(page)
    _header(canvas, messages.SETTINGS, page.title_rect.right)
    for key, row in page.rows.items():
        room = Rect(10, row.top, row.left - 2, row.bottom - 2)
        if key in page.next_game:
            note, room = room._replace(top=row.top + 19), room._replace(bottom=row.top + 20)
            canvas.write(note, messages.FROM_NEXT_GAME, 12, colours.YELLOW)
        canvas.write(room, _SETTINGS[key], 16, SOFT)
    box = page.rows["level"].inset(56, 0)
    canvas.card(box)
    name = box._replace(bottom=box.bottom - 10)
    canvas.write(name, messages.LEVEL_NAMES[page.level], 17, bold=True, centred=True)
    _level_steps(canvas, box, page.level)
    return canvas


def _level_steps(canvas: Canvas, box: Rect, level: str) -> None:
    if level not in LADDER:
        line = box._replace(top=box.bottom - 15, bottom=box.bottom - 1)
        canvas.write(line, messages.MATCHES_YOU, 11, SKY, centred=True)
        return
    steps = Rect(box.left + 16, box.bottom - 9, box.right - 16, box.bottom - 5)
    for n, step in enumerate(steps.columns(len(LADDER))):
        canvas.card(step, SKY if n <= LADDER.index(level) else KEY, 2)


def menu(page: pages.MenuPage) -> Canvas:
    canvas = backdrop(page)
    _header(canvas, page.title)
    canvas.write(Rect(10, 202, 310, 238), page.text, 14, SOFT, centred=True, least=LEGIBLE)
    return canvas


def pin(page: pages.PinPage) -> Canvas:
    canvas = backdrop(page)
    if page.locked:
        _header(canvas, messages.LOCKED, tone="warning")
    elif page.wrong and not page.entered:
        _header(canvas, messages.WRONG_PIN, tone="warning")
    elif page.entered:
        _header(canvas, messages.PIN, _PIN_DOTS_LEFT)
    else:
        _header(canvas, messages.OPERATORS_PIN)
    for n in range(page.entered):
        canvas.stamp(sprites.ring(12, SKY, 6), (_PIN_DOTS_LEFT + 10 + 16 * n, 21))
    return canvas


def jog(page: pages.JogPage) -> Canvas:
    canvas = backdrop(page)
    canvas.card(Rect(4, 42, 316, 132))
    canvas.write(Rect(14, 46, 126, 96), messages.PULSE(pulse_us=page.pulse_us), 28, bold=True)
    canvas.write(Rect(130, 45, 310, 99), page.text, 14, SOFT)
    scale = Rect(54, 112, 266, 118)
    canvas.card(scale, KEY, 3)
    low, high = page.stops_us
    canvas.write(Rect(8, 106, 48, 124), str(low), 12, SOFT, centred=True)
    canvas.write(Rect(272, 106, 312, 124), str(high), 12, SOFT, centred=True)

    def along(pulse_us: int) -> int:
        share = (pulse_us - low) / max(1, high - low)
        return scale.left + round(scale.width * min(max(share, 0), 1))

    for x in map(along, page.marks_us):
        canvas.fill(Rect(x - 1, scale.top, x + 1, scale.bottom + 6), SKY)
    canvas.stamp(sprites.arrow(14, colours.YELLOW), (along(page.pulse_us), scale.top - 5))
    return canvas


def target(page: pages.TargetPage) -> Canvas:
    canvas = backdrop(page)
    canvas.write(Rect(20, 62, 300, 94), page.title, 22, bold=True, centred=True)
    canvas.write(Rect(30, 94, 290, 150), page.text, 15, SOFT, centred=True)
    colour = colours.GREEN if page.confirming else colours.ORANGE
    canvas.stamp(sprites.cross(44, colour), page.point)
    return canvas


def self_test(page: pages.SelfTestPage) -> Canvas:
    canvas = backdrop(page)
    _header(canvas, page.title, 254)
    canvas.write(Rect(256, 4, 316, 40), page.step, 14, SOFT, centred=True)
    body = _body(canvas, page)
    shown = body._replace(top=body.bottom - 56, bottom=body.bottom - 2)
    if page.bars:
        _colour_bars(canvas, shown)
    elif page.readouts:
        for readout, box in zip(page.readouts, shown.columns(len(page.readouts)), strict=True):
            _readout(canvas, readout, box)
    if page.bars or page.readouts:
        body = body._replace(bottom=shown.top - 2)
    canvas.write(body, page.text, 16)
    return canvas


def _colour_bars(canvas: Canvas, box: Rect) -> None:
    bars = box._replace(bottom=box.bottom - 16).columns(len(_BARS))
    for (name, colour, ink), bar in zip(_BARS, bars, strict=True):
        canvas.fill(bar, colour)
        canvas.write(bar, name, 17, ink, bold=True, centred=True)
    for step in range(16):
        left, right = (box.left + box.width * n // 16 for n in (step, step + 1))
        canvas.fill(Rect(left, box.bottom - 12, right, box.bottom), (17 * step,) * 3)


def _readout(canvas: Canvas, readout: pages.Readout, box: Rect) -> None:
    fill, ink = _READOUT_COLOURS[readout.state]
    canvas.card(box, fill, 6)
    label, value = box.inset(0, 5).rows(2)
    canvas.write(label, readout.label, 16, ink, bold=True, centred=True)
    canvas.write(value, readout.value, 14, ink, centred=True)


def _header(
    canvas: Canvas, title: Message, right: int = CORNER.left, tone: str | None = None
) -> None:
    widgets.header(canvas, Rect(10, 2, right, HEADER.bottom), title, tone)


def _body(canvas: Canvas, page: pages.Page) -> Rect:
    """Draws the card between the header and the keys, and returns the room inside it."""
    box = Rect(4, HEADER.bottom + 2, 316, (FOOTER.top if page.keys else HEIGHT) - GAP)
    canvas.card(box, CARD)
    return box.inset(10, 6)
