"""Answers the system calls that shim.c carries over, from a simulated cabinet's Pi."""

import errno
import itertools
import os
import re
import socket
import struct
import tempfile
from pathlib import Path

from tests.system.devices import Attribute, Device, GpioChip, I2cDev, Node, Spidev

CALL = struct.Struct("III")  # operation, handle, and a number whose meaning is the operation's


class Kernel:
    def __init__(self, host, loop, folder):
        self.path = folder / "kernel.sock"
        self.refusals = []  # the path and errno of each open that failed
        self.mistakes = []  # exceptions that no real kernel would have turned into an errno
        self._host, self._loop, self._folder = host, loop, folder
        self._line_flags = {}
        self._handles = itertools.count(1)
        self._listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._listener.bind(str(self.path))
        self._listener.listen()
        loop.add_reader(self._listener, self._accept)
        # In the order of shim.c's `enum operation`.
        self._operations = (
            *(self._open, self._close, self._write, self._ioctl),
            *(self._transfer, self._list, self._link, self._smbus),
            *(self._read, self._write_at),
        )

    def close(self):
        self._loop.remove_reader(self._listener)
        self._listener.close()

    def _accept(self):
        process, _ = self._listener.accept()
        self._loop.add_reader(process, self._answer, process, {})

    def _answer(self, process, devices):
        try:
            message = process.recv(65536)
            if not message:
                raise ConnectionError
            result, data, descriptor = self._perform(message, devices)
            descriptors = [] if descriptor is None else [descriptor]
            socket.send_fds(process, [struct.pack("i", result) + data], descriptors)
            if descriptors and not result:
                os.close(descriptor)
        except ConnectionError:  # the process has ended
            self._loop.remove_reader(process)
            process.close()
            for device in devices.values():
                device.close()

    def _perform(self, message, devices):
        """Returns the result, the bytes that go back, and perhaps a descriptor."""
        operation, handle, number = CALL.unpack_from(message)
        try:
            device = devices.get(handle)
            reply = self._operations[operation](device, number, message[CALL.size :])
        except OSError as error:
            return -error.errno, b"", None
        except Exception as error:
            self.mistakes.append(repr(error))
            return -errno.EIO, b"", None
        if self._operations[operation] == self._close:
            del devices[handle]
        if not isinstance(reply, Device):
            return reply
        devices[handle := next(self._handles)] = reply
        return handle, b"", reply.descriptor

    def _open(self, _, flags, path):
        try:
            return self._open_path(path.decode(), flags)
        except OSError as error:
            self.refusals.append((path.decode(), error.errno))
            raise

    def _open_path(self, path, flags):
        host = self._host
        if found := re.fullmatch(r"/dev/gpiochip(\d+)", path):
            return GpioChip(host, int(found[1]), self._line_flags)
        if found := re.fullmatch(r"/dev/spidev(\d+)\.(\d+)", path):
            return Spidev(host.buses.open_spi(int(found[1]), int(found[2])))
        if found := re.fullmatch(r"/dev/i2c-(\d+)", path):
            return I2cDev(host.buses, int(found[1]))
        if re.fullmatch(r"/dev/(fb\d+|input/event\d+|tty)", path):
            return Node(host.nodes.open(path), flags)
        if flags & os.O_ACCMODE != os.O_RDONLY:
            return Attribute(host.files, path)
        text, copy = host.files.read(path), os.memfd_create("copy")
        os.pwrite(copy, text.encode(), 0)
        return 0, b"", copy

    def _close(self, device, *_):
        device.close()
        return 0, b"", None

    def _write(self, device, _, data):
        device.write(data)
        return len(data), b"", None

    def _read(self, device, most_bytes, _):
        data = device.read(most_bytes)
        return len(data), data, None

    def _write_at(self, device, offset, data):
        device.write_at(offset, data)
        return len(data), b"", None

    def _ioctl(self, device, request, data):
        reply = device.ioctl(request, data)
        return reply if isinstance(reply, Device) else (0, reply, None)

    def _transfer(self, device, hz, data):
        return len(data), device.transfer(hz, data), None

    def _smbus(self, device, number, block):
        return 0, device.smbus(number, block), None

    def _list(self, _, __, path):
        names = self._host.files.names(path.decode())
        likeness = tempfile.mkdtemp(dir=self._folder)
        for name in names:
            Path(likeness, name).touch()
        return 0, b"", os.open(likeness, os.O_RDONLY | os.O_DIRECTORY)

    def _link(self, _, __, path):
        target = self._host.files.link(path.decode()).encode()
        return len(target), target, None
