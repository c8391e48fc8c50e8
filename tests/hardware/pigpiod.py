"""A stand-in for pigpiod on loopback, which speaks its socket protocol to the real client."""

import socket
import struct
import threading
from contextlib import suppress

MODES, MODEG, PUD, READ, WRITE, PWM, PRS, PFS = range(8)
BR1, TICK, HWVER, NB, NC, PRG, PFG, GDC, FG, NOIB = 10, 16, 17, 19, 21, 22, 23, 83, 97, 99
BAD_DUTY, UNKNOWN_COMMAND, NOT_PWM = -8, -88, -92


class Pigpiod:
    def __init__(self):
        # The port stays ours while the daemon is "stopped": it then hangs up on every caller.
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.tick = 2**32 - 4000  # about to wrap
        self.levels = 0
        self.stalled = False
        self._clients = []
        self.start()
        threading.Thread(target=self._accept, daemon=True).start()

    def start(self):
        self.running = True
        self.modes, self.duties, self.hertz, self.ranges = {}, {}, {}, {}
        self._reports, self._watched = None, 0

    def stop(self):
        self.running = False
        self.duties = {}
        while self._clients:
            with suppress(OSError):
                self._clients.pop().shutdown(socket.SHUT_RDWR)

    def close(self):
        self.stop()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def drive(self, pin, level, after_us=0):
        self.tick = (self.tick + after_us) % 2**32
        self._set(pin, level)
        if self._watched >> pin & 1:
            self._reports.sendall(struct.pack("<HHII", 0, 0, self.tick, self.levels))

    def pulse_us(self, pin):
        period_us = 1e6 / self.hertz.get(pin, 800)
        return round(period_us * self.duties.get(pin, 0) / self.ranges.get(pin, 255))

    def _set(self, pin, level):
        self.levels = self.levels & ~(1 << pin) | level << pin

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._clients.append(client)
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        with client, suppress(OSError):
            while self.running and len(request := client.recv(16, socket.MSG_WAITALL)) == 16:
                command, first, second, _ = struct.unpack("<4I", request)
                if command == NC:
                    return
                if command == NOIB:
                    self._reports = client
                if not self.stalled:
                    result = self._do(command, first, second)
                    client.sendall(request[:12] + struct.pack("<I", result % 2**32))

    def _do(self, command, pin, value):
        if command in (MODES, WRITE):
            self.duties.pop(pin, None)
            self.modes[pin] = value if command == MODES else 1
            if command == WRITE:
                self._set(pin, value)
        elif command == PWM:
            if value > self.ranges.get(pin, 255):
                return BAD_DUTY
            self.duties[pin], self.modes[pin] = value, 1
        elif command in (PFS, PRS):
            (self.hertz if command == PFS else self.ranges)[pin] = value
        elif command == NB:
            self._watched = value
        elif command not in (PUD, FG, NOIB):
            return self._answer(command, pin)
        return 0

    def _answer(self, command, pin):
        return {
            MODEG: self.modes.get(pin, 0),
            READ: self.levels >> pin & 1,
            BR1: self.levels,
            TICK: self.tick,
            HWVER: 0xC03114,
            PRG: self.ranges.get(pin, 255),
            PFG: self.hertz.get(pin, 800),
            GDC: self.duties.get(pin, NOT_PWM),
        }.get(command, UNKNOWN_COMMAND)
