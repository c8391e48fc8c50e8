"""Touch screens and mice that the kernel drives, read from /dev/input/eventN."""
