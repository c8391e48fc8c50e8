"""The program behind ProcessSampler. It imports nothing of ours, to start fast and stay small.

    python -m rpi_games.parts.photosensor.sampler_process BUS SELECT HZ PERIOD_S FRAME...

Each period it sends the frames (in hex), and writes a STAMP and their replies to its output. It
ends when nobody reads that any more.
"""

import os
import signal
import struct
import sys
import time

STAMP = struct.Struct("d")  # time.monotonic(), which all processes share


def _sample(bus: str, select: str, hz: str, period: str, *hex_frames: str) -> None:
    import spidev

    frames, period_s = [tuple(bytes.fromhex(frame)) for frame in hex_frames], float(period)
    spi = spidev.SpiDev()
    spi.open(int(bus), int(select))
    spi.max_speed_hz, spi.mode = int(hz), 0
    while True:
        stamp = STAMP.pack(time.monotonic())
        os.write(1, stamp + b"".join(map(bytes, map(spi.xfer, frames))))
        time.sleep(period_s - time.monotonic() % period_s)


if __name__ == "__main__":
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        _sample(*sys.argv[1:])
    except (ImportError, OSError) as error:
        sys.exit(str(error))
