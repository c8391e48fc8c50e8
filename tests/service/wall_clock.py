"""A rig whose date runs with its virtual clock, and can be set."""

from datetime import datetime, timedelta

from tests.rig import Rig

FRIDAY = "2027-03-05"


class DatedRig(Rig):
    @property
    def date(self):
        moment, at_s, clock_set = self._date
        now = moment + timedelta(seconds=self.clock.time() - at_s)
        return now.isoformat(timespec="seconds"), clock_set

    @date.setter
    def date(self, date):
        self._date = datetime.fromisoformat(date[0]), self.clock.time(), date[1]

    def set_clock(self, time, day=FRIDAY, clock_set=True, offset="+01:00"):
        self.date = f"{day}T{time}{offset}", clock_set

    def skip(self, seconds, step_s=5):
        """Like `advance`, for long waits: the panels are polled only once in each step."""
        end_s = self.clock.time() + seconds
        while (left_s := end_s - self.clock.time()) > 0.001:
            self.clock.sleep(min(step_s, left_s))
            self.advance(0)

    def boot(self, wait=True):
        super().boot(wait)
        self.on_boot(self)
