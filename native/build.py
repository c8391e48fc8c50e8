"""Builds the C core as rpi_games.games._native. cffi drops the GIL around every call."""

import sysconfig
from pathlib import Path

from cffi import FFI

# setuptools wants paths relative to the project's root, which is where it runs this.
NATIVE = Path("native")
HEADER = NATIVE / "rpi_games.h"

# 32-bit Raspberry Pi OS compiles for ARMv6, where 64-bit atomics are calls into a library.
ARM_32 = (sysconfig.get_config_var("MULTIARCH") or "").startswith("arm-")

ffi = FFI()
# cffi reads declarations but has no preprocessor.
ffi.cdef("\n".join(line for line in HEADER.read_text().splitlines() if not line.startswith("#")))
ffi.set_source(
    "rpi_games.games._native",
    f'#include "{HEADER.name}"',
    sources=sorted(str(path) for path in NATIVE.glob("*/*.c")),
    depends=sorted(str(path) for path in NATIVE.glob("**/*.h")),
    include_dirs=[str(NATIVE)],
    libraries=["atomic"] if ARM_32 else [],
    extra_compile_args=["-std=c11", "-O3", "-pthread", "-fvisibility=hidden", "-DNDEBUG"],
    extra_link_args=["-pthread"],
)
