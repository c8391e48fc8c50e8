"""Apart from the config, which the spec loads only for a cabinet that has a strip."""

MOST_LEDS = 150  # a WS2812's frame must be one transfer, and spidev's hold 4096 bytes
