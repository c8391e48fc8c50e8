"""A person who goes through a self-test by the manual, with hands and eyes on the cabinet alone."""

from rpi_games.games.dual_line import SOCKETS
from rpi_games.kits.touch_screen.touch import TARGETS
from rpi_games.machines.relay_moe.config import RelayMoeWiring


class Person:
    def __init__(self, rig, machine, start=True):
        self.rig, self.machine = rig, machine
        if start:
            rig.cabinet.station(machine).restart(self_test=True)
        rig.advance(0.6)

    @property
    def progress(self):
        return self.rig.status(self.machine).get("self_test")

    @property
    def found(self):
        return [(it["code"], it["part"]) for it in self.progress["findings"]]

    def at(self, step):
        return self.progress["step"] == step

    def wait_out(self, step):
        for _ in range(50):
            if self.at(step):
                self.rig.advance(0.5)
        assert not self.at(step)

    def skip_to(self, step):
        while not self.at(step):
            assert not self.progress["done"]
            self.rig.command(self.machine, "skip")

    def press(self, button, hold_s=0.1):
        self.rig.press(f"{self.machine}.{button}", hold_s)

    def lit(self):
        lamps = self.rig.lamps(self.machine)
        return lamps.pop() if len(lamps) == 1 else None


class AtRelayMoe(Person):
    def __init__(self, rig, start=True):
        super().__init__(rig, "relay-moe", start)

    def whole_test(self, broken=()):
        self.wait_out("Buttons at rest")
        for button in RelayMoeWiring.BUTTONS:
            self.press(button)
        self.wait_out("Buttons")
        for _ in RelayMoeWiring.LAMPS:
            lamp = self.lit() or "-next-game"
            results = {"machine-wins": "1", "draw": "2", "player-wins": "3"}
            button = results.get(lamp) or lamp.partition("-")[2]
            self.press("machine-first" if button in broken else button)
        assert self.progress["done"]


class AtDualLine(Person):
    def __init__(self, rig, start=True):
        super().__init__(rig, "dual-line", start)

    def dip(self, socket, colour):
        self.rig.peg(socket, colour)
        self.rig.peg(socket, "none")

    def inputs(self):
        self.wait_out("Buttons at rest")
        self.press("blue-go")
        self.rig.advance(0.1)
        if self.at("Empty board"):
            self.press("blue-go")
        for colour in ("red", "blue"):
            for socket in SOCKETS:
                self.dip(socket, colour)
            self.wait_out(f"Sockets with a {colour} peg")

    def lamps(self):
        for _ in range(12):
            kind, _, name = (self.lit() or "").partition("-")
            if kind:
                socket = {"row": f"J{name}", "column": f"{name}E"}.get(kind, "JE")
                self.dip(socket, "blue" if kind == "blue" else "red")
            else:
                self.press("blue-go")

    def gap(self, gap):
        """Sets up a gap, and returns the socket that the LEDs then point at."""
        wanted = {gap[0] + row for row in "EFGHI"} - {gap}
        for socket in wanted ^ set(self.rig.look()["pegs"]):
            self.rig.sim.hand("peg", socket=socket, colour="red" if socket in wanted else "none")
        self.rig.advance(0.1)
        self.press("blue-go")
        self.rig.advance(0.3)
        pointed = "".join(lamp[-1] for lamp in sorted(self.rig.lamps("dual-line")))
        self.rig.advance(1.6)
        return pointed


class AtConnect4(Person):
    def __init__(self, rig, start=True):
        super().__init__(rig, "connect4", start)

    def tap(self, label):
        (button,) = (it for it in self.rig.page().buttons if str(it.label) == label)
        self.rig.touch(*button.rect.centre)

    def screen(self):
        for point in TARGETS:
            self.rig.touch(*point)
        red, _, blue = self.rig.screenshot().getpixel((20, 130))
        negative = min(self.rig.screenshot().getpixel((1, 1))) > 128
        self.tap("Dark on light" if negative else "Yes" if red > blue else "Red is blue")
        self.tap("Yes" if self._notice("tone_hz", 0.5) else "No")

    def sensors(self):
        self.wait_out("Sensors at rest")
        for column in range(1, 8):
            self.rig.hand("cover", columns=[column], hold_s=0.3)
        self.wait_out("Sensors")

    def servos(self):
        self.tap("Move it")
        mechanism = self.rig.sim.worlds["connect4"].mechanism
        before = {name: servo.position_us for name, servo in mechanism.servos.items()}
        self.rig.advance(1.2)
        moved = [name for name, it in mechanism.servos.items() if it.position_us != before[name]]
        self.rig.wait()
        self.tap(f"The {moved[0]}" if moved else "Nothing")
        if self.at("Release"):
            self.tap("Drop it")
            self.rig.wait()

    def whole_test(self):
        self.screen()
        self.sensors()
        self.servos()
        assert self.progress["done"]

    def _notice(self, key, seconds):
        seen = []
        for _ in range(round(seconds / 0.05)):
            self.rig.advance(0.05)
            seen.append(self.rig.sim.scene()[key])
        return any(seen)
