"""The ILI9341, a display of 320 × 240 pixels on SPI."""
