"""The rig of `rpi_games.testing`, with a hand for our machines' pegs, discs and screen."""

from rpi_games import testing

MACHINES = ("dual-line", "relay-moe", "connect4")  # ours, whatever else is installed
ALL_MACHINES = "".join(f"[{name}]\n" for name in MACHINES)


class Visitor:
    """Somebody at a simulated cabinet, `sim`, for whom time passes in `advance`."""

    # A hand

    hand, press = testing.Rig.hand, testing.Rig.press

    def peg(self, socket, colour):
        self.hand("peg", socket=socket, colour=colour)

    def drop(self, column, colour="red"):
        self.hand("drop", column=column, colour=colour)

    def touch(self, x, y, hold_s=0.12):
        self.hand("touch", x=x, y=y, hold_s=hold_s)

    def fault(self, name, on=True):
        self.hand("fault", name=name, on=on)

    # An eye

    look, lamps = testing.Rig.look, testing.Rig.lamps

    def watch(self, machine, seconds):
        """Each different thing that the lamps show in that time, in order."""
        seen = [self.lamps(machine)]
        for _ in range(round(seconds / 0.05)):
            self.advance(0.05)
            if (lamps := self.lamps(machine)) != seen[-1]:
                seen.append(lamps)
        return seen

    def screenshot(self):
        return self.sim.screenshot()


class Rig(Visitor, testing.Rig):
    def __init__(self, folder, config=ALL_MACHINES, *arguments, **options):
        super().__init__(folder, config, *arguments, **options)

    def new(self, machine):
        self.command(machine, "new")

    def fault_codes(self):
        return [fault["code"] for fault in self.status()["faults"]]

    def page(self, machine="connect4"):
        """For finding where a key is drawn, as a person would by reading it."""
        return self.cabinet.station(machine).status.page
