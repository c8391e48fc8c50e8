"""The simulated buses and pins, in the shapes that Adafruit's drivers expect."""


class BusioSpi:
    def __init__(self, spi):
        self._spi = spi

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def configure(self, baudrate, polarity, phase):
        self._spi.max_speed_hz, self._spi.mode = baudrate, polarity << 1 | phase

    def write(self, data, start=0, end=None):
        self._spi.writebytes2(bytes(data[start:end]))

    def write_readinto(self, sent, received, out_end=None, in_end=None):
        received[:in_end] = bytes(self._spi.xfer(sent[:out_end]))


class BusioI2c:
    def __init__(self, bus):
        self._bus = bus

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, data, start=0, end=None):
        data = data[start:end]
        self._bus.write_i2c_block_data(address, data[0] if data else 0, data[1:])

    def writeto_then_readfrom(self, address, sent, received, *, in_start, in_end, **_):
        received[in_start:in_end] = bytes(
            self._bus.read_i2c_block_data(address, sent[0], in_end - in_start)
        )


class DigitalOut:
    """With no pin it stands for a chip select, which the kernel works."""

    def __init__(self, pin=None):
        self._pin = pin

    def switch_to_output(self, value):
        self._set(value)

    def _set(self, value):
        if self._pin:
            self._pin.state = bool(value)

    value = property(fset=_set)
