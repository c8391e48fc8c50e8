"""The driver on simulated input devices, with the page lying exactly on the glass."""

import random

import pytest

from rpi_games.config.load import parse_config
from rpi_games.core.clock import VirtualClock
from rpi_games.hardware.faults import PartDown
from rpi_games.kits.touch_screen.touch import TouchMap
from rpi_games.parts.evdev import sim
from rpi_games.parts.evdev.driver import KernelTouch
from rpi_games.sim.environment import Environment
from rpi_games.sim.pi.board import PI_4
from rpi_games.sim.pi.host import SimHost

LEFT, RIGHT = (0.252, 0.502), (0.752, 0.252)
ON_LEFT, ON_RIGHT = (80, 120), (240, 60)
PANELS = pytest.mark.parametrize("kind", [sim.Capacitive, sim.Ads7846])


class Desk:
    def __init__(self, name=""):
        clock = VirtualClock()
        self.env = Environment(clock, 1)
        self.host = SimHost(self.env, parse_config("[relay-moe]"), PI_4, clock.sleep, False)
        self.touch = KernelTouch(self.host, name, self, upside_down=False)
        self.pointer = None
        self.bystanders = sim.bystanders(self.env)
        for device in self.bystanders:
            self.host.nodes.plug(device)

    def page_point(self, across, down):
        return 320 * across, 240 * down

    def point_at(self, point):
        self.pointer = point

    def plug(self, kind):
        self.host.nodes.plug(device := kind(self.env))
        self.touch.check()
        return device

    def unplug(self, device):
        device.pull_out()
        self.host.nodes.unplug(device)

    def reads(self, polls=1):
        raws = [self.touch.read() for _ in range(polls)]
        return [raw and TouchMap.nominal().pixel(raw) for raw in raws]


@PANELS
def test_a_tap_between_two_polls_is_not_lost(kind):
    desk = Desk()
    panel = desk.plug(kind)
    for at in (LEFT, None, RIGHT, None):
        panel.finger(at)
    assert desk.reads(5) == [ON_LEFT, None, ON_RIGHT, None, None]


@PANELS
def test_a_second_tap_on_the_same_spot_brings_no_coordinates_and_still_lands_there(kind):
    desk = Desk()
    panel = desk.plug(kind)
    panel.finger(RIGHT)
    panel.finger(None)
    desk.touch.close()  # as at a restart
    desk.touch.check()
    panel.finger(RIGHT)
    assert desk.reads() == [ON_RIGHT]


@PANELS
def test_a_moving_finger_does_not_lag(kind):
    desk = Desk()
    panel = desk.plug(kind)
    for at in (LEFT, (0.5, 0.5), RIGHT):
        panel.finger(at)
    assert desk.reads(2) == [ON_RIGHT, ON_RIGHT]


@PANELS
@pytest.mark.parametrize("then", [None, RIGHT])
def test_after_dropped_events_the_state_is_asked_for(kind, then):
    desk = Desk()
    panel = desk.plug(kind)
    panel.finger(LEFT)
    assert desk.reads() == [ON_LEFT]
    panel.finger(then)
    panel.overflow()
    assert desk.reads() == [then and ON_RIGHT]


def test_a_second_finger_neither_moves_the_first_nor_takes_over():
    desk = Desk()
    panel = desk.plug(sim.Capacitive)
    panel.finger(LEFT, slot=2)
    panel.finger(RIGHT, slot=0)
    assert desk.reads() == [ON_LEFT]
    panel.finger(None, slot=2)
    panel.finger((0.7, 0.3), slot=0)
    assert desk.reads(2) == [None, None]
    panel.finger(LEFT, slot=1)  # while a thumb still rests on the glass
    assert desk.reads() == [ON_LEFT]


@pytest.mark.parametrize("seed", range(5))
def test_no_finger_sticks_after_a_storm_of_hands_and_overflows(seed):
    desk, chance = Desk(), random.Random(seed)
    panel = desk.plug(sim.Capacitive)
    for _ in range(40):
        for _ in range(chance.choice([1, 3, 40])):  # the last overflows the kernel's buffer
            at = chance.choice([None, (chance.random(), chance.random())])
            panel.finger(at, slot=chance.randrange(5))
        desk.reads()
    for slot in range(5):
        panel.finger(None, slot)
    assert desk.reads(10)[-1] is None
    panel.finger(RIGHT, slot=3)
    assert desk.reads() == [ON_RIGHT]


def test_a_mouse_moves_a_pointer_that_stays_on_the_page_and_clicks_under_it():
    desk = Desk()
    mouse = desk.plug(sim.UsbMouse)
    mouse.move(100, -100)
    assert (desk.reads(), desk.pointer) == ([None], (190, 90))
    mouse.move(9000, -9000)
    mouse.button(True)
    mouse.button(False)
    mouse.move(-500, 500)
    assert desk.reads(2) == [(319, 0), None]


def test_a_mouses_dropped_release_does_not_hold_its_button():
    desk = Desk()
    mouse = desk.plug(sim.UsbMouse)
    mouse.button(True)
    assert desk.reads() != [None]
    mouse.button(False)
    mouse.overflow()
    assert desk.reads() == [None]


def test_every_mouse_works_since_a_keyboard_may_claim_to_be_one():
    desk = Desk()
    mice = [desk.plug(sim.UsbMouse) for _ in range(2)]
    for mouse in mice:
        mouse.move(100, 0)
    desk.reads()
    assert desk.pointer == (220, 120)


def test_a_touch_screen_goes_before_a_mouse_which_takes_over_without_its_old_clicks():
    desk = Desk()
    mouse, panel = desk.plug(sim.UsbMouse), desk.plug(sim.Capacitive)
    mouse.button(True)
    mouse.button(False)
    assert (desk.reads(), desk.touch.kind, desk.pointer) == ([None], "capacitive", None)
    desk.unplug(panel)
    desk.touch.check()
    assert (desk.reads(), desk.touch.kind, desk.pointer) == ([None], "mouse", (160, 120))


def test_a_name_picks_another_and_a_wrong_one_lists_those_there_are():
    desk = Desk(name="optical")
    with pytest.raises(PartDown, match=r"optical is not connected \(found: ADS7846 Touchscreen\)"):
        desk.plug(sim.Ads7846)
    desk.plug(sim.UsbMouse)
    assert desk.touch.kind == "mouse"


def test_one_that_is_plugged_back_between_two_polls_goes_on():
    desk = Desk()
    desk.unplug(desk.plug(sim.Capacitive))
    panel = desk.plug(sim.Ads7846)  # under the same number
    desk.reads()
    panel.finger(LEFT)
    assert (desk.reads(), desk.touch.kind) == ([ON_LEFT], "resistive")


def test_a_keyboard_a_remote_control_and_a_touch_pad_are_passed_over_and_closed():
    desk = Desk()
    axes = {sim.ABS_X: (0, 999), sim.ABS_Y: (0, 999)}
    with pytest.raises(PartDown, match="No touch screen or mouse"):
        desk.plug(lambda env: sim.SimInput(env, "pad", [sim.BTN_TOUCH], axes, properties=[0]))
    assert [device.readers for device in desk.bystanders] == [[], []]


@pytest.mark.parametrize(
    ("button", "properties", "kind"),
    [(sim.BTN_TOUCH, [1], "capacitive"), (sim.BTN_LEFT, [], "resistive")],
)
def test_a_usb_panel_for_one_finger_with_a_range_of_its_own(button, properties, kind):
    desk = Desk()
    axes = {sim.ABS_X: (-500, 499), sim.ABS_Y: (100, 1099)}
    panel = desk.plug(lambda env: sim.SimInput(env, "USB", [button], axes, (), properties))
    panel.report((sim.EV_ABS, 0, 251), (sim.EV_ABS, 1, 351), (sim.EV_KEY, button, 1))
    assert (desk.reads(), desk.touch.kind) == ([ON_RIGHT], kind)
