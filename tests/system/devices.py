"""Linux's side of gpiochip, spidev, i2c-dev, sysfs and plugged nodes, on the simulated Pi.

The layouts and numbers are those of linux/gpio.h, linux/spi/spidev.h and linux/i2c-dev.h.
"""

import errno
import os
import struct
from contextlib import suppress

_CHIP_INFO, _LINE_INFO, _GET_LINE = 0x8044B401, 0xC100B405, 0xC250B407
_GET_VALUES, _SET_VALUES = 0xC010B40E, 0xC010B40F
_USED, _ACTIVE_LOW, _INPUT, _OUTPUT, _RISING, _FALLING = (1 << bit for bit in range(6))
_PULLS = {1 << 8: "up", 1 << 9: "down", 1 << 10: "floating"}
_OUTPUT_VALUES = 2
# Offsets within gpio_v2_line_request and gpio_v2_line_info.
_REQUEST_CONFIG, _REQUEST_ATTRIBUTES, _REQUEST_LINES, _INFO_OFFSET = 288, 320, 560, 64

_SPI_SETTINGS = {1: "mode", 2: "lsb_first", 3: "bits", 4: "hz", 5: "mode"}
_SPI_FIXED = {"lsb_first": 0, "bits": 8}
_I2C_SLAVE, _I2C_FUNCS, _I2C_BLOCK, _I2C_BLOCK_FUNCS = 0x0703, 0x0705, 8, 0x0C000000
_BY_VALUE = (0x4611, 0x4B3A, 0x4B45, 0x5606)  # FBIOBLANK, KDSETMODE, KDSKBMODE and VT_ACTIVATE


def refusal(code):
    return OSError(code, os.strerror(code))


class Device:
    """An open file. `descriptor` is what the process gets to hold."""

    def __init__(self, descriptor=None):
        self.descriptor = os.open(os.devnull, os.O_RDWR) if descriptor is None else descriptor

    def ioctl(self, request, data):
        """Returns the argument as the kernel leaves it, or a new Device."""
        raise refusal(errno.ENOTTY)

    def write(self, data):
        raise refusal(errno.EINVAL)

    def close(self):
        os.close(self.descriptor)


class Attribute(Device):
    """A file of /sys that is open for writing."""

    def __init__(self, files, path):
        files.check_writable(path)
        super().__init__()
        self._files, self._path = files, path

    def write(self, data):
        self._files.write(self._path, data.decode())


class Node(Device):
    """A framebuffer, an input device or the terminal."""

    def __init__(self, file, flags):
        super().__init__()
        self._file, self._flags, self.write_at = file, flags, file.write_at

    def ioctl(self, request, data):
        argument = int.from_bytes(data[:4], "little") if request in _BY_VALUE else data
        return self._file.ioctl(request, argument)

    def read(self, most_bytes):
        assert self._flags & os.O_NONBLOCK, "this read would hold up the event loop"
        if data := self._file.read(most_bytes):
            return data
        raise refusal(errno.EAGAIN)

    def close(self):
        self._file.close()
        super().close()


class GpioChip(Device):
    def __init__(self, host, number, line_flags):
        if number not in host.gpiochips():
            raise refusal(errno.ENOENT)
        super().__init__()
        self._host, self._number, self._line_flags = host, number, line_flags

    def ioctl(self, request, data):
        if request == _CHIP_INFO:
            label = self._host.gpiochips()[self._number]
            return struct.pack("32s32sI", b"gpiochip%d" % self._number, label.encode(), 28)
        if request == _LINE_INFO:
            (pin,) = struct.unpack_from("I", data, _INFO_OFFSET)
            flags = self._line_flags.get(pin, _INPUT)
            return struct.pack("32s32sIIQ", b"GPIO%d" % pin, b"", pin, 0, flags).ljust(256, b"\0")
        if request == _GET_LINE:
            self._host.check_gpiochip(self._number)
            return GpioLine(self._host.header, data, self._line_flags)
        return super().ioctl(request, data)


class GpioLine(Device):
    """The process reads its edges from a real pipe."""

    def __init__(self, header, request, line_flags):
        (self._pin,) = struct.unpack_from("I", request)
        self._flags, attributes = struct.unpack_from("QI", request, _REQUEST_CONFIG)
        assert struct.unpack_from("I", request, _REQUEST_LINES) == (1,), "one line at a time"
        assert not self._flags & _ACTIVE_LOW, "polarity is the driver's business"
        self._header, self._line_flags = header, line_flags
        header.claim(self._pin, self._edge)
        descriptor, self._events = os.pipe()
        os.set_blocking(self._events, False)
        super().__init__(descriptor)
        line_flags[self._pin] = self._flags | _USED
        if self._flags & _OUTPUT:
            kind, _, values = struct.unpack_from("IIQ", request, _REQUEST_ATTRIBUTES)
            header.set_output(self._pin, bool(attributes and kind == _OUTPUT_VALUES and values & 1))
        else:
            pulls = [pull for flag, pull in _PULLS.items() if self._flags & flag]
            header.set_input(self._pin, pulls[0] if pulls else header.pins[self._pin].pull)

    def _edge(self, at_s, level):
        if self._flags & (_RISING if level else _FALLING):
            event = struct.pack("QII32x", round(at_s * 1e9), 1 if level else 2, self._pin)
            with suppress(BlockingIOError):
                os.write(self._events, event)

    def ioctl(self, request, data):
        if request == _GET_VALUES:
            return struct.pack("Q", self._header.read(self._pin))
        if request == _SET_VALUES:
            if not self._flags & _OUTPUT:
                raise refusal(errno.EPERM)
            self._header.set_output(self._pin, bool(data[0] & 1))
            return b""
        return super().ioctl(request, data)

    def close(self):
        self._header.free(self._pin)
        self._line_flags[self._pin] = self._flags & (_INPUT | _OUTPUT)
        os.close(self._events)
        super().close()


class Spidev(Device):
    """The speed and the mode are the node's, and so those of every other handle too."""

    def __init__(self, node):
        super().__init__()
        self._node = node

    def ioctl(self, request, data):
        if request >> 8 & 0xFF != ord("k") or request & 0xFF not in _SPI_SETTINGS:
            return super().ioctl(request, data)
        setting = _SPI_SETTINGS[request & 0xFF]
        if request >> 31:
            value = _SPI_FIXED[setting] if setting in _SPI_FIXED else getattr(self._node, setting)
            return value.to_bytes(len(data), "little")
        assert setting not in _SPI_FIXED, f"no chip here wants another {setting}"
        setattr(self._node, setting, int.from_bytes(data, "little"))
        return b""

    def transfer(self, hz, data):
        return bytes(self._node.transfer(data, hz))

    def write(self, data):
        self.transfer(0, data)

    def close(self):
        self._node.close()
        super().close()


class I2cDev(Device):
    def __init__(self, buses, bus):
        buses.open_i2c(bus)
        super().__init__()
        self._buses, self._address = buses, 0

    def ioctl(self, request, data):
        if request == _I2C_FUNCS:
            return struct.pack("L", _I2C_BLOCK_FUNCS)
        if request == _I2C_SLAVE:
            self._address = data[0]
            return b""
        return super().ioctl(request, data)

    def smbus(self, number, block):
        size, reading, register = number >> 16, number >> 8 & 1, number & 0xFF
        if size != _I2C_BLOCK:
            raise refusal(errno.EOPNOTSUPP)
        if reading:
            return bytes([block[0], *self._buses.i2c_read(self._address, register, block[0])])
        self._buses.i2c_write(self._address, register, block[1 : 1 + block[0]])
        return b""
