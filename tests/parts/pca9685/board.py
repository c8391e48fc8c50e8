"""A cabinet with a servo board, and another program beside ours."""

BOARD = '[connect4.wiring.servos]\ndriver = "pca9685"\n'
THEIRS = 7


def chip_of(bench):
    (chip,) = bench.host.buses.i2c_chips
    return chip


def another_program(bench, hz, steps=300, mode2=0x04, mode1=0x01):
    """Runs a channel of its own, byte by byte as the oldest libraries do."""
    bus = bench.host.open_i2c(1)
    prescale, at = round(25e6 / 4096 / hz) - 1, 0x08 + 4 * THEIRS
    writes = [(0, 0x11), (0xFE, prescale), (1, mode2), (0, mode1)]
    for register, value in [*writes, (at, steps & 0xFF), (at + 1, steps >> 8)]:
        bus.write_i2c_block_data(0x40, register, [value])
        bench.clock.sleep(0.001)
    return chip_of(bench).pulse_us(THEIRS)
