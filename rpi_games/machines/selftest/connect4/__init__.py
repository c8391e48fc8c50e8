"""The Connect 4 robot's self-test."""

from rpi_games.machines.selftest.connect4.machine import Connect4SelfTest

SELF_TEST = Connect4SelfTest
