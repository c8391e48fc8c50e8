"""ALSA's own library, which Raspberry Pi OS brings. It is loaded when a card is first opened."""

import ctypes
import errno
import os
from ctypes import c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from functools import cache

_PLAYBACK, _NONBLOCK, _S16_LE, _RW_INTERLEAVED = 0, 1, 2, 3
_CHANNELS, _FRAME_BYTES = 2, 4
_SIGNATURES = {
    "snd_pcm_open": (c_int, ctypes.POINTER(c_void_p), c_char_p, c_int, c_int),
    "snd_pcm_set_params": (c_int, c_void_p, c_int, c_int, c_uint, c_uint, c_int, c_uint),
    "snd_pcm_avail": (c_long, c_void_p),
    "snd_pcm_writei": (c_long, c_void_p, c_char_p, c_ulong),
    "snd_pcm_prepare": (c_int, c_void_p),
    "snd_pcm_close": (c_int, c_void_p),
}
# Else each try at a missing card would write eight lines to the journal.
_SAY_NOTHING = ctypes.CFUNCTYPE(None)(lambda: None)


@cache
def _library() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL("libasound.so.2")
    except OSError as error:
        raise ImportError(str(error)) from error
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    library.snd_lib_error_set_handler(_SAY_NOTHING)
    return library


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(-result, os.strerror(-result))
    return result


class AlsaPcm:
    def __init__(self, name: str, rate_hz: int, buffer_s: float) -> None:
        self._alsa, self._pcm = _library(), c_void_p()
        shape = (_S16_LE, _RW_INTERLEAVED, _CHANNELS, rate_hz, True, round(buffer_s * 1e6))
        try:
            _checked(self._alsa.snd_pcm_open(self._pcm, name.encode(), _PLAYBACK, _NONBLOCK))
            _checked(self._alsa.snd_pcm_set_params(self._pcm, *shape))
        except OSError:
            self.close()
            raise

    def room(self) -> int:
        return _checked(self._alsa.snd_pcm_avail(self._pcm))

    def write(self, frames: bytes) -> int:
        taken = self._alsa.snd_pcm_writei(self._pcm, frames, len(frames) // _FRAME_BYTES)
        return 0 if taken == -errno.EAGAIN else _checked(taken)

    def prepare(self) -> None:
        _checked(self._alsa.snd_pcm_prepare(self._pcm))

    def close(self) -> None:
        pcm, self._pcm = self._pcm, c_void_p()
        if pcm:
            self._alsa.snd_pcm_close(pcm)
        # It would go on believing in the cards that there were when it first looked.
        self._alsa.snd_config_update_free_global()
