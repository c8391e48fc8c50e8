"""The kernel's input core and evdev, as linux/input.h describes them, and some devices on them."""

import errno
import struct
from collections.abc import Collection, Mapping

from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi.nodes import Node, NodeFile

EV_SYN, EV_KEY, EV_REL, EV_ABS = range(4)
ABS_X, ABS_Y, ABS_PRESSURE = 0x00, 0x01, 0x18
ABS_MT_SLOT, ABS_MT_X, ABS_MT_Y, ABS_MT_TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
BTN_LEFT, BTN_TOUCH = 0x110, 0x14A

Event = tuple[int, int, int]
Shares = tuple[float, float]  # of a panel's width and height

_REPORT, _DROPPED = (EV_SYN, 0, 0), (EV_SYN, 3, 0)
_EVENT = struct.Struct("llHHi")
_BUFFER_EVENTS = 64  # the least that the kernel gives a reader
_KEY_A = 30


class SimInput(Node):
    STEM = "/dev/input/event"

    def __init__(
        self,
        env: Environment,
        name: str,
        keys: Collection[int] = (),
        axes: Mapping[int, tuple[int, int]] | None = None,
        relative: Collection[int] = (),
        properties: Collection[int] = (),
    ) -> None:
        self.env, self.name, self.axes, self.properties = env, name, axes or {}, properties
        self.codes: dict[int, Collection[int]] = {EV_KEY: keys, EV_REL: relative, EV_ABS: self.axes}
        self.readers: list[_Reader] = []
        self._state: dict[tuple[int, int, int], int] = {}  # by type, code and slot
        self._slot = 0

    def open(self, path: str) -> NodeFile:
        if "pi.input-denied" in self.env.faults:
            raise refusal(errno.EACCES, path)
        self.readers.append(reader := _Reader(self))
        return reader

    def pull_out(self) -> None:
        """Those who have it open get ENODEV for good, even if it comes back."""
        self.readers = []

    def value(self, kind: int, code: int, slot: int = 0) -> int:
        if (kind, code) == (EV_ABS, ABS_MT_SLOT):
            return self._slot
        return self._state.get((kind, code, slot), -1 if code == ABS_MT_TRACKING_ID else 0)

    def report(self, *events: Event, slot: int = 0) -> None:
        """As the input core does, it passes on only what is a change."""
        passed: list[Event] = []
        for kind, code, value in events:
            in_slot = kind == EV_ABS and code > ABS_MT_SLOT
            key = kind, code, slot if in_slot else 0
            if value == (0 if kind == EV_REL else self.value(*key)):
                continue
            if in_slot and slot != self._slot:
                self._slot = slot
                passed.append((EV_ABS, ABS_MT_SLOT, slot))
            self._state[key] = value
            passed.append((kind, code, value))
        for reader in self.readers if passed else ():
            reader.hear([*passed, _REPORT])

    def overflow(self) -> None:
        for reader in self.readers:
            reader.waiting = [_DROPPED, _REPORT]


class _Reader(NodeFile):
    def __init__(self, device: SimInput) -> None:
        self.waiting: list[Event] = []
        self._device = device

    def hear(self, events: list[Event]) -> None:
        for event in events:
            if len(self.waiting) == _BUFFER_EVENTS - 1:
                self.waiting = [_DROPPED]
            self.waiting.append(event)

    def read(self, most_bytes: int) -> bytes:
        device, count = self._plugged(), most_bytes // _EVENT.size
        if _KEY_A in device.codes[EV_KEY]:
            device.env.refuse("a keyboard was read, on which somebody may type a password")
        if not count:
            raise refusal(errno.EINVAL, "")
        events, self.waiting = self.waiting[:count], self.waiting[count:]
        return b"".join(_EVENT.pack(0, 0, *it) for it in events)

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        device, size = self._plugged(), request >> 16 & 0x3FFF
        if request & 0xC000FF00 != 0x80004500 or isinstance(argument, int) or len(argument) < size:
            device.env.refuse(f"{device.name} got the ioctl {request:#x} with {argument!r:.40}")
        answer = self._answer(request & 0xFF, argument)[:size]
        return answer + argument[len(answer) :]

    def _answer(self, number: int, argument: bytes) -> bytes:
        device = self._device
        if number == 0x06:
            return device.name.encode() + b"\0"
        if number == 0x09:
            return _bits(device.properties)
        if number == 0x18:  # keys that wait are taken back, since the answer has them
            self.waiting = [it for it in self.waiting if it[0] != EV_KEY]
            return _bits([it for it in device.codes[EV_KEY] if device.value(EV_KEY, it)])
        if number == 0x0A and ABS_MT_SLOT in device.axes:
            (code,) = struct.unpack_from("I", argument)
            slots = range(device.axes[ABS_MT_SLOT][1] + 1)
            values = [device.value(EV_ABS, code, slot) for slot in slots]
            return struct.pack(f"I{len(values)}i", code, *values)
        if number - 0x20 in device.codes:
            return _bits(device.codes[number - 0x20])
        if (axis := number - 0x40) in device.axes:
            return struct.pack("3i12x", device.value(EV_ABS, axis), *device.axes[axis])
        raise refusal(errno.EINVAL, "")

    def close(self) -> None:
        self._device.readers = [it for it in self._device.readers if it is not self]

    def _plugged(self) -> SimInput:
        if self not in self._device.readers:
            raise refusal(errno.ENODEV, "")
        return self._device


def _bits(numbers: Collection[int]) -> bytes:
    return sum(1 << it for it in numbers).to_bytes(96, "little")


def bystanders(env: Environment) -> list[SimInput]:
    """What a Pi has anyway. HDMI's remote control has relative axes, but no button."""
    return [
        SimInput(env, "vc4-hdmi-0", keys=[28], relative=[0, 1], properties=[5]),
        SimInput(env, "USB Keyboard", keys=range(1, 100)),
    ]


class Capacitive(SimInput):
    """Five fingers in slots, the oldest of which is also told as a single touch."""

    def __init__(self, env: Environment) -> None:
        place = {ABS_X: (0, 799), ABS_Y: (0, 479), ABS_MT_X: (0, 799), ABS_MT_Y: (0, 479)}
        axes = place | {ABS_MT_SLOT: (0, 4), ABS_MT_TRACKING_ID: (0, 65535)}
        super().__init__(env, "generic ft5x06 (79)", [BTN_TOUCH], axes, properties=[1])
        self._fingers: dict[int, tuple[int, int, int]] = {}  # tracking id, x and y, by slot
        self._landings = 0

    def finger(self, at: Shares | None, slot: int = 0) -> None:
        events = [(EV_ABS, ABS_MT_TRACKING_ID, -1)]
        if at:
            self._landings += slot not in self._fingers
            number = self._fingers[slot][0] if slot in self._fingers else self._landings % 65536
            self._fingers[slot] = values = number, int(at[0] * 800), int(at[1] * 480)
            codes = ABS_MT_TRACKING_ID, ABS_MT_X, ABS_MT_Y
            events = [(EV_ABS, *it) for it in zip(codes, values, strict=True)]
        else:
            self._fingers.pop(slot, None)
        events.append((EV_KEY, BTN_TOUCH, int(bool(self._fingers))))
        if oldest := min(self._fingers.values(), default=None):
            events += [(EV_ABS, ABS_X, oldest[1]), (EV_ABS, ABS_Y, oldest[2])]
        self.report(*events, slot=slot)


class Ads7846(SimInput):
    """It claims 0 to 4095 whatever the panel gives, and does not say that it is on a screen."""

    def __init__(self, env: Environment) -> None:
        axes = {ABS_X: (0, 4095), ABS_Y: (0, 4095), ABS_PRESSURE: (0, 255)}
        super().__init__(env, "ADS7846 Touchscreen", [BTN_TOUCH], axes)

    def finger(self, at: Shares | None) -> None:
        place = [(EV_ABS, axis, int(share * 4096)) for axis, share in enumerate(at or ())]
        pressed = int(at is not None)
        self.report((EV_KEY, BTN_TOUCH, pressed), *place, (EV_ABS, ABS_PRESSURE, 120 * pressed))


class UsbMouse(SimInput):
    def __init__(self, env: Environment) -> None:
        super().__init__(env, "USB Optical Mouse", range(BTN_LEFT, BTN_LEFT + 3), None, [0, 1, 8])

    def move(self, right: int, down: int) -> None:
        self.report((EV_REL, 0, right), (EV_REL, 1, down))

    def button(self, pressed: bool) -> None:
        self.report((EV_KEY, BTN_LEFT, int(pressed)))
