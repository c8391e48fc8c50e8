"""What the template tells a translator about each message: where it shows, its room, its arguments.

A note on one message is best left in the code, as a comment above it that begins "Translators:".
"""

from fnmatch import fnmatch

from translating.extract import Found

# By file. The first that fits counts.
PLACES = {
    "web/staff/*": "The staff page, on a phone.",
    "*staff*": "For the staff.",
    "service/alerts.py": "An alert, on the phone of the staff.",
    "*/findings.py": "A self-test's finding, for whoever mends the machine.",
    "machines/connect4/selftest/*": "The robot's self-test, on its small screen.",
    "*selftest*": "A self-test, for whoever mends the machine.",
    "*faults.py": "A fault or its cure, for the staff: on the page, and perhaps the small screen.",
    "parts/*": "Part of a fault.",
    "hardware/*": "Part of a fault.",
    "machines/connect4/page/mind.js": "The page: how the robot (it) thinks.",
    "*/mind.js": "The page: how the machine (it) thinks.",
    "*/coach.js": "The page: the coach goes through a past game.",
    "*/past-games.js": "The page: past games.",
    "*.js": "The page.",
    "web/*": "The page.",
    "*/face.py": "Engraved on the panel, in capitals. Name it in just these words elsewhere.",
    "*plans*": "Engraved.",
    "*drawings*": "A printed card for visitors.",
    "wiring/*": "A printed card.",
    "machines/connect4/*": "The robot's small screen, where it speaks as I.",
    "machines/*": "What the visitor should do next, on the page.",
    "core/closed.py": "A sign on a closed machine: on the small screen, and on the page.",
    "core/*": "Everywhere.",
}
# By the comment over that part of a file.
HEADINGS = {"Keys": "A key: two lines of 13 letters, or three of 10."}

_TITLE = "A heading: two lines of 13 letters."
_KEY = HEADINGS["Keys"]
_SPOKEN = "Only read aloud by a screen reader."
_NAME = "A name: copy it."
_SHORT = "A button: about as short as the English."
# By id, several to a line.
NOTES = {
    "sentences page.sentences": "Joins two whole sentences.",
    "list.comma page.comma self-test.readings": "Joins the items of a list.",
    "list.and self-test.and": "Joins the last item to a list.",
    "*.page.name dual-line.page.maker relay-moe.page.maker connect4.page.motto": _NAME,
    "dual-line.panel.* relay-moe.panel.*": "At most 16 letters. A button's: 12, in two words.",
    "*.panel.blue-go": "The button that lets the machine, blue, move.",
    "*.panel.machine-first": "The button that lets the machine start.",
    "gpio.no-chips": "No chips were found.",
    "expander.ground": "Electrical ground.",
    "reason.* web.reason.*": "Fills {reason}, after a colon.",
    "connect4.your-turn connect4.*s-turn connect4.my-turn connect4.i-go-first connect4.thinking "
    "connect4.paused connect4.you-win connect4.i-win connect4.*w-wins connect4.red-wins "
    "connect4.a-draw connect4.move-number connect4.fix-the-board": _TITLE,
    "connect4.elsewhere": "The disc fell into another column.",
    "connect4.fix-board": "Makes the screen's board match the real grid.",
    "connect4.go-on": "Carries on with the game.",
    "connect4.it-is-empty": "The grid is empty.",
    "connect4.it-is-in": "The disc is in the grid.",
    "connect4.key-move past.key-move": "Shows the move that decided the game.",
    "connect4.red-next connect4.yellow-next": f"Whose turn it is. {_KEY}",
    "connect4.level.*": "A key: about 10 letters.",
    "connect4.level connect4.opponent connect4.who-starts connect4.play-with connect4.sound": (
        "Names a row of keys: about 11 letters."
    ),
    "connect4.from-next-game": "Small, under a setting that waits for the next game.",
    "connect4.matches-you": "Small, under Adaptive: it suits itself to the player.",
    "connect4.robot connect4.a-friend connect4.you connect4.*real-discs connect4.screen "
    "connect4.on connect4.off connect4.erase connect4.enter connect4.on-screen "
    "connect4.play-anyway connect4.calibrate connect4.go-to connect4.keep-for connect4.drop "
    "connect4.test.skip connect4.test.again connect4.test.*-it connect4.test.next "
    "connect4.test.ramp-moved connect4.test.release-moved connect4.test.nothing-moved": _KEY,
    "connect4.with-real-discs connect4.screen": "A choice in the row connect4.play-with.",
    "connect4.real-discs connect4.on-screen": "Says how to play while the servos cannot be used.",
    "connect4.red connect4.yellow": "The colour of one disc.",
    "connect4.red-bar connect4.green connect4.blue": "The name of a colour, on a bar of it.",
    "connect4.pin": "Beside the digits that are typed: about 7 letters.",
    "connect4.release": "A noun: the gate that lets one disc out of the hopper.",
    "connect4.open connect4.closed": f"A position of the release. {_KEY}",
    "connect4.keep-for": "Stores this position of the ramp for that column.",
    "connect4.jog-servos": "To jog is to move by hand, in small steps.",
    "connect4.test.sensor-*": "A sensor's state: about 6 letters.",
    "connect4.page.worth-* connect4.page.win-in connect4.page.loss-in": (
        "Over a narrow bar, a word to a line: words of about 7 letters, three at most."
    ),
    "connect4.page.depth connect4.page.nodes": "Under its number: about 16 letters.",
    "connect4.page.column relay-moe.page.square": "Fills {move} in the coach's sentences.",
    "connect4.page.count-of-positions": "Fills {positions}, after `weighed`.",
    "connect4.page.*-disc": "One disc's colour, in a list that is read aloud.",
    "connect4.page.drop-* connect4.page.take-from connect4.page.stack connect4.page.s*-c* "
    "connect4.page.set-* connect4.page.last-* *.page.*-socket *.page.*-square *.page.*pegs "
    "*.page.*noughts *.page.*crosses page.*-of page.keypad page.mend-fault lamps.page.row* "
    "lamps.page.lit lamps.page.blinking past.move past.slip": _SPOKEN,
    "connect4.page.hopper connect4.page.screen-plate": "Engraved, in capitals.",
    "*.page.red *.page.yellow *.page.blue *.page.green": "A side. It fills {side} as a subject.",
    "relay-moe.page.step-* relay-moe.page.missed relay-moe.page.no relay-moe.page.on-drum": (
        "On the drum: about 10 letters."
    ),
    "relay-moe.page.case*": "A case is one of Moe's four strategies.",
    "relay-moe.page.cams relay-moe.page.*turned": "Under a drawing: about 22 letters.",
    "page.minds": "A switch that shows how the machines think: about 9 letters.",
    "page.sound page.faults page.all": "In the masthead: about 8 letters.",
    "page.faults-on": "How many simulated faults are switched on: keep it short.",
    "page.mend": "A button that switches a simulated fault off.",
    "page.past-games page.*-player* past.start past.previous past.next past.end "
    "connect4.page.take connect4.page.empty-grid connect4.page.fill-hopper "
    "dual-line.page.pull-all": _SHORT,
    "past.start past.end": "Goes to the start, or the end, of the game.",
    "tally.against": "Takes tally.won, tally.lost and tally.drawn.",
    "tally.won tally.lost tally.drawn": "A number of games, from the players' side.",
    "dual-line.reading.*": "What a socket reads. It fills {reading}.",
    "card.you dual-line.card.machine": "Names a colour's player.",
}
# Those whose names do not say it.
ARGUMENTS = {
    "columns": "a list, such as 3 and 4",
    "names": "a list of names",
    "part": "the name of a part or a file, in English",
    "place": "a pin or a bus, such as spi0.0",
    "reason": "often in English",
    "socket": "such as LG",
    "pointing": "a socket",
    "chosen": "a socket",
    "gap": "a socket",
    "side": "such as Red, or The player. It has a capital, so begin a sentence with it",
    "move": "such as LG, square 5 or column 4",
    "title": "a machine's name, or a heading",
    "most": "the highest number that it can reach",
    "aim": "a column's number",
    "percent": "a number",
    "score": "such as +3",
    "worth": "such as win in 3",
}


def notes_on(found: Found, arguments: list[str]) -> list[str]:
    place = next((it for files, it in PLACES.items() if fnmatch(found.path.as_posix(), files)), "")
    own = (it for ids, it in NOTES.items() if any(fnmatch(found.id, one) for one in ids.split()))
    about = [HEADINGS.get(found.heading, ""), *own, found.remark]
    explained = [f"{{{it}}}: {ARGUMENTS[it]}." for it in arguments if it in ARGUMENTS]
    return list(filter(None, [place, " ".join(filter(None, about)), " ".join(explained)]))
