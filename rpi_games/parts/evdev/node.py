"""/dev/input/eventN, by linux/input.h: what a device can report, its state, and its events."""

import struct

from rpi_games.hardware.host import Host

SYN, KEY, REL, ABS = 0, 1, 2, 3
SYN_REPORT, SYN_DROPPED = 0, 3
X, Y, PRESSURE = 0x00, 0x01, 0x18
SLOT, SLOT_X, SLOT_Y, TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
BTN_LEFT, BTN_TOUCH = 0x110, 0x14A
PROP_POINTER, PROP_DIRECT = 0, 1

Event = tuple[int, int, int]  # type, code and value

_EVENT = struct.Struct("llHHi")
_READ_BYTES = 256 * _EVENT.size
_MOST_READS = 8  # in one poll, however much a device has to say
_NAME, _PROPERTIES, _SLOTS, _KEYS_DOWN, _CODES, _AXIS = 0x06, 0x09, 0x0A, 0x18, 0x20, 0x40
_BITS_BYTES = 96  # one bit for each key that there is


class InputNode:
    """Raises OSError, with ENODEV once the device is unplugged."""

    def __init__(self, host: Host, path: str) -> None:
        self.path = path
        self._device = host.open_device(path)
        self.close = self._device.close

    def name(self) -> str:
        name = self._ask(_NAME, bytes(128)).partition(b"\0")[0]
        return " ".join(name.decode(errors="replace").split())

    def has(self, kind: int, *codes: int) -> bool:
        return self._all_set(_CODES + kind, *codes)

    def has_property(self, number: int) -> bool:
        return self._all_set(_PROPERTIES, number)

    def is_down(self, key: int) -> bool:
        return self._all_set(_KEYS_DOWN, key)

    def axis(self, code: int) -> tuple[int, int, int]:
        """Its value, its least and its most."""
        return struct.unpack_from("3i", self._ask(_AXIS + code, bytes(24)))

    def slot_values(self, code: int, slots: int) -> list[int]:
        layout = struct.Struct(f"i{slots}i")
        return list(layout.unpack(self._ask(_SLOTS, layout.pack(code, *[0] * slots)))[1:])

    def events(self) -> list[Event]:
        """All that are waiting."""
        events: list[Event] = []
        for _ in range(_MOST_READS):
            data = self._device.read(_READ_BYTES)
            events += (it[2:] for it in _EVENT.iter_unpack(data))
            if len(data) < _READ_BYTES:
                break
        return events

    def _all_set(self, number: int, *bits: int) -> bool:
        found = int.from_bytes(self._ask(number, bytes(_BITS_BYTES)), "little")
        return all(found >> bit & 1 for bit in bits)

    def _ask(self, number: int, buffer: bytes) -> bytes:
        return self._device.ioctl(2 << 30 | len(buffer) << 16 | ord("E") << 8 | number, buffer)
