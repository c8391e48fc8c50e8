"""One page of every kind, and the awkward cases of each."""

from dataclasses import replace

from rpi_games.games.connect4.position import Position
from rpi_games.machines.connect4.play import pages
from rpi_games.machines.connect4.play.pages import BoardPage, NoticePage, Readout, SelfTestPage
from rpi_games.screen.layout import Key

KEYS = (
    Key("hint", "Hint"),
    Key("new", "New game"),
    Key("fix", "Fix board"),
    Key("set", "Settings"),
)
END_KEYS = (Key("why", "Turning point"), Key("again", "Play again", "main"))
LONG = "Forty-two holes, seven columns and one small robot with a very big plan. " * 2


def board(moves, **fields):
    position = Position.parse(moves)
    last = (int(moves[-1]), position.height(int(moves[-1]))) if moves else None
    usual = {"keys": KEYS, "status": "Your turn", "turn": position.to_move, "last": last}
    return BoardPage(grid=position.grid, four=position.line, **usual | fields)


PLAY = board("445365", caption="Was that clever? Let's both find out.", tone="taunt")
WIN = board("43345525465", ending="win", status="You win!", keys=END_KEYS, caption="Well played!")
YES_NO = (Key("no", "New game"), Key("yes", "Go on", "main"))
SAMPLES = {
    "play": PLAY,
    "thinking": board("4453652", status="Thinking", thinking=True, caption=LONG, tone="taunt"),
    "marked": replace(PLAY, marked=2, hint=7, keys=KEYS[:3], caption="Tap again.", tone="info"),
    "stuck": replace(PLAY, stuck=(3,), caption="Sensor 3 is blind. Tap it.", tone="warning"),
    "greek": replace(PLAY, caption="Καλή τύχη! Удачи! Ça va, señor Łukasz? 🙂", keys=KEYS[:2]),
    "win": WIN,
    "loss": board("14142474", ending="loss", status="I win!", keys=(KEYS[3], *END_KEYS)),
    "draw": replace(WIN, ending="draw", status="A draw", four=(), keys=KEYS),
    "turning": board("445365", turning=(5, 2), hint=7, status="Turning point", keys=END_KEYS),
    "correction": pages.CorrectionPage(grid=PLAY.grid, turn="y"),
    "question": NoticePage(
        title="Go on, or new game?",
        text="Somebody left this game unfinished.",
        tone="question",
        grid=PLAY.grid,
        keys=YES_NO,
    ),
    "fault": NoticePage(
        title="No disc came out",
        text=LONG,
        tone="fault",
        keys=(Key("r", "Red", "red"), Key("y", "Yellow", "yellow"), Key("n", "No disc")),
    ),
    "progress": NoticePage(
        title="Calibrating", text=LONG[:70], grid=PLAY.grid, column=3, progress=0.4, keys=YES_NO[:1]
    ),
    "settings": pages.SettingsPage(
        level="medium", first="player", mode="robot", opponent="machine", sound=True
    ),
    "menu": pages.MenuPage(keys=(*KEYS, *END_KEYS), text="Not calibrated yet."),
    "pin": pages.PinPage(entered=3),
    "jog": pages.JogPage(
        servo="ramp",
        pulse_us=1120,
        stops_us=(650, 1750),
        text="Aim the ramp at column 3, then keep it.",
        marks_us=(1500, 1175, 1100, 1050, 1000, 950, 900),
        keys=YES_NO,
    ),
    "target": pages.TargetPage(point=(32, 28), text="1 of 4"),
    "attract": pages.AttractPage(),
    "bars": SelfTestPage(title="Screen", text=LONG[:70], step="1 of 5", bars=True, keys=YES_NO),
    "readouts": SelfTestPage(
        title="Sensors",
        text="Cover column 3.",
        readouts=tuple(
            Readout(str(n), "clear", state)
            for n, state in enumerate(("good", "bad", "live", *["idle"] * 4), 1)
        ),
        keys=YES_NO,
    ),
}
