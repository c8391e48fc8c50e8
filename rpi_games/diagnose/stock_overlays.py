"""What the overlays of Raspberry Pi OS take from the header.

A key is names or patterns, and the first that fits counts. On a Pi 5, NAME-pi5 is tried first.

    4  18-21      these GPIOs
    gpio=4        the GPIO that this parameter names, with its default if it has one
    ctsrts?6-7    these, if that parameter is given;  no_miso!9  unless it is
    i2c1:2-3      pins in that function, which other users of the same bus may share
    spi0.1        that select's /dev/spidev node
    pwm  pcm      the PWM block; the PCM block, which makes I²S
    &audio        a parameter that hides the board's own of that name

Any overlay's parameter such as spi0-1 takes that select. A HAT may wire more pins than its overlay.
"""

_I2C = "i2c0!i2c1:2-3"  # a parameter can move most I²C devices to another bus
_I2S = "18-21 pcm"
_SPI0 = "spi0:7-11"
_BOTH_SELECTS = f"{_SPI0} spi0.0 spi0.1"
_PANEL = f"{_SPI0} spi0.0 dc_pin=24 reset_pin=25"
_SPI0_DATA = "no_miso!spi0:9 spi0:10-11"
_SPI1 = "spi1:19-21 spi1:cs0_pin=18"

OVERLAYS = {
    # Buses
    "spi0-0cs": f"{_SPI0_DATA} spi0.1",
    "spi0-1cs": f"{_SPI0_DATA} spi0:cs0_pin=8 spi0.1",
    "spi0-1cs-inverted": f"{_SPI0_DATA} spi0:cs0_pin=8 spi0.0 spi0.1",
    "spi0-2cs spi0-cs": f"{_SPI0_DATA} spi0:cs0_pin=8 spi0:cs1_pin=7",
    "spi-gpio35-39 spi-gpio40-45": "spi0.0 spi0.1",
    "spi1-1cs": _SPI1,
    "spi1-2cs": f"{_SPI1} spi1:cs1_pin=17",
    "spi1-3cs": f"{_SPI1} spi1:cs1_pin=17 spi1:cs2_pin=16",
    "spi2-1cs-pi5 spi3-1cs": "1-3 cs0_pin=0",
    "spi2-2cs-pi5 spi3-2cs": "1-3 cs0_pin=0 cs1_pin=24",
    "spi2-[123]cs": "",
    "spi3-1cs-pi5 spi4-1cs": "5-7 cs0_pin=4",
    "spi3-2cs-pi5 spi4-2cs": "5-7 cs0_pin=4 cs1_pin=25",
    "spi5-1cs*": "13-15 cs0_pin=12",
    "spi5-2cs*": "13-15 cs0_pin=12 cs1_pin=26",
    "spi6-1cs": "19-21 cs0_pin=18",
    "spi6-2cs": "19-21 cs0_pin=18 cs1_pin=27",
    "i2c-gpio": "i2c_gpio_sda=23 i2c_gpio_scl=24",
    "i2c0-pi5": "pins_8_9?8-9 pins_8_9!0-1",
    "i2c1-pi5": "pins_10_11?10-11 pins_10_11!i2c1:2-3",
    "i2c2-pi5": "pins_12_13?12-13 pins_12_13!4-5",
    "i2c3-pi5": "pins_14_15?14-15 pins_22_23?22-23 pins_14_15!pins_22_23!6-7",
    "i2c0": "pins_28_29!pins_44_45!pins_46_47!0-1",
    "i2c1": "pins_44_45!i2c1:2-3",
    "i2c3": "pins_2_3?2-3 pins_2_3!4-5",
    "i2c4": "pins_6_7?6-7 pins_6_7!8-9",
    "i2c5": "pins_10_11?10-11 pins_10_11!12-13",
    "i2c6": "pins_0_1?0-1 pins_0_1!22-23",
    "uart0-pi5": "14-15 ctsrts?16-17",
    "uart1-pi5 uart2": "0-1 ctsrts?2-3",
    "uart2-pi5 uart3": "4-5 ctsrts?6-7",
    "uart3-pi5 uart4": "8-9 ctsrts?10-11",
    "uart4-pi5 uart5": "12-13 ctsrts?14-15",
    "uart0": "txd0_pin=14 rxd0_pin=15",
    "uart1": "txd1_pin=14 rxd1_pin=15",
    "qca7000-uart0": "14-15",
    "rpi-fw-uart": "txd0_pin=20 rxd0_pin=21",
    "sdio sdio-pi5": "gpios_34_37!gpios_34_39!22-25 gpios_34_37!gpios_34_39!gpios_22_25!26-27",
    "smi smi-nand": "2-25",
    # PWM
    "pwm": "pwm pin=18",
    "pwm-2chan": "pwm:pin=18 pwm:pin2=19",
    "pwm-ir-tx": "pwm gpio_pin=18",
    "pwm-gpio pwm-pio gpio-charger ws2812-pio": "gpio=4",
    "pwm-gpio-fan": "fan_gpio=18",
    "audremap*": "pwm pins_18_19?18-19 pins_18_19!pins_40_41!pins_40_45!12-13",
    # A pin or a few
    "w1-gpio w1-gpio-pi5 dht11": "gpiopin=4",
    "w1-gpio-pullup*": "gpiopin=4 extpullup=5",
    "gpio-fan": "gpiopin=12",
    "gpio-poweroff": "gpiopin=26",
    "pps-gpio": "gpiopin=18",
    "gpio-ir gpio-ir-tx": "gpio_pin=18",
    "gpio-shutdown": "gpio_pin=3",
    "hdmi-backlight-hwhack-gpio": "gpio_pin=17",
    "gpio-key": "gpio=3",
    "gpio-led": "gpio=19",
    "gpio-hog": "gpio=26",
    "act-led pi3-act-led": "gpio=",
    "rotary-encoder": "pin_a=4 pin_b=17",
    "hd44780-lcd": "pin_d4=6 pin_d5=13 pin_d6=19 pin_d7=26 pin_en=21 pin_rs=20 pin_bl=",
    "fsm-demo": "7 8 25",
    "sunfounder-pipower3": f"{_I2C} poweroff_pin=26",
    # On SPI
    "ads7846": f"{_BOTH_SELECTS} penirq=",
    "piscreen piscreen2r": f"{_BOTH_SELECTS} 17 22 24 25",
    "pitft28-resistive pitft35-resistive": f"{_BOTH_SELECTS} 24 25",
    "pitft22": f"{_BOTH_SELECTS} 25",
    "pitft28-capacitive": f"{_SPI0} spi0.0 {_I2C} 24 25",
    "hy28a hy28b*": f"{_BOTH_SELECTS} 17 resetgpio=25 ledgpio=18",
    "mz61581": f"{_BOTH_SELECTS} 4 15 18 25",
    "tinylcd35": f"{_BOTH_SELECTS} 18 24 25 touch?touchgpio=5",
    "watterott-display rpi-display": f"{_BOTH_SELECTS} 23-25 backlight=18",
    "media-center": f"{_BOTH_SELECTS} 23-25 backlight=12",
    "gc9a01": f"{_SPI0} spi0.0 18 25 27",
    "minipitft13": f"{_BOTH_SELECTS} 25",
    "adafruit18 adafruit-st7735r": f"{_PANEL} led_pin=18",
    "sainsmart18 sh1106-spi ssd13??-spi": _PANEL,
    "fbtft": "reset_pin= dc_pin= led_pin=",
    "mipi-dbi-spi": "reset-gpio= dc-gpio= backlight-gpio= backlight-pwm?pwm "
    "backlight-pwm?backlight-pwm-gpio=18",
    "enc28j60 w5500": f"{_SPI0} spi0.0 int_pin=25",
    "qca7000": f"{_SPI0} spi0.0 int_pin=23",
    "si446x-spi0": f"{_SPI0} spi0.0 int_pin=17 reset_pin=27",
    "at86rf233": f"{_SPI0} spi0.0 23-25",
    "mcp2515-can0": f"{_SPI0} spi0.0 interrupt=25",
    "mcp2515-can1": f"{_SPI0} spi0.1 interrupt=25",
    "mcp2515 mcp251xfd": "interrupt=25 rx_interrupt= xceiver_enable=",
    "sc16is75x-spi": "int_pin=24",
    "tpm-slb9670": f"{_SPI0} spi0.1",
    "rpi-tv": f"{_SPI0} spi0.0",
    "spi-rtc": "spi0_1!spi1_0!spi1_1!spi2_0!spi2_1!spi0.0",
    "anyspi maxtherm mcp23s17 mcp3008 mcp3202 jedec-spi-nor": "",
    # On I²C
    "mcp23017": f"{_I2C} noints!gpiopin=4",
    "sc16is75[02]-i2c": f"{_I2C} int_pin=24",
    "exc3000": f"{_I2C} interrupt=4",
    "goodix": f"{_I2C} interrupt=4 reset=17",
    "i2c-rtc-gpio": "i2c_gpio_sda=23 i2c_gpio_scl=24",
    "i2c-sensor": f"{_I2C} int_pin=",
    "rpi-sense*": f"{_I2C} 23",
    "i2c-rtc i2c-mux i2c-fan i2c-pwm-pca9685a ads1?15 mcp342x mlx90640 ssd1306 hd44780-i2c-lcd "
    "pca953x pcf857x sx150x tpm-slb9673": _I2C,
    # Sound cards
    "max98357a": f"{_I2S} no-sdmode!sdmode-pin=4",
    "googlevoicehat-soundcard": f"{_I2S} 16",
    "rpi-digiampplus iqaudio-digi*": f"{_I2S} {_I2C} 22",
    "hifiberry-?dc8x hifiberry-dac8x": "18-27 pcm",
    "hifiberry-dac i2s-dac rpi-dac i2s-master-dac adau7002-simple tc358743-audio": _I2S,
    "hifiberry-* iqaudio-* allo-* justboom-* audioinjector-* dionaudio-* pifi-* rpi-dac* "
    "rpi-codeczero cirrus-wm5102 proto-codec wm8960-soundcard fe-pi-audio mbed-dac merus-amp "
    "applepi-dac dacberry400 superaudioboard seeed-?mic-voicecard": f"{_I2S} {_I2C}",
    # Parallel displays
    "vc4-kms-dpi-hyperpixel* hyperpixel* dpi24": "0-27",
    "dpi18cpadhi": "0-9 12-17 20-25",
    "vc4-kms-dpi-generic": "0-21 rgb888?22-27 bgr888?22-27 rgb666-padhi?22-25 bgr666-padhi?22-25 "
    "rgb565-padhi?22-24 backlight-gpio=",
    "dpi18 vc4-kms-dpi-panel vc4-kms-kippah-7inch": "0-21 backlight-gpio=",
    "vga666 vc4-kms-vga666": "2-21",
    # Off the header
    "vc4-kms-v3d*": "&audio",
    "rpi-poe*": "&i2c",
    "vc4-fkms-v3d* vc4-kms-dsi-7inch vc4-kms-dsi-generic vc4-kms-dsi-ili* vc4-kms-dsi-waveshare-* "
    "rpi-backlight rpi-ft5406 edt-ft5406 dwc2 dwc-otg* *disable-bt* *disable-wifi* *miniuart-bt "
    "disable-emmc2 cma ramoops* nospi10 pcie* mmc sdhost sdtweak upstream* imx??? ov???? ov64a40 "
    "arducam-* mira220 tc358743 tc358743-pi5 midi-uart* pwm1 bcm2712d0": "",
}

# The same for settings of the board itself, while they are on.
PARAMETERS = {
    "spi": _SPI0,
    "i2c_arm": "i2c1:2-3",
    "i2c_vc": "0-1",
    "i2s": _I2S,
    "uart0": "14-15",
    "enable_uart": "14-15",
    "enable_jtag_gpio": "22-27",
    "enable_dpi_lcd": "0-21",
    "act_led_gpio": "act_led_gpio=",
    "pwr_led_gpio": "pwr_led_gpio=",
}
