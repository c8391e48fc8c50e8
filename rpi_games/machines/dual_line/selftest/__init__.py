"""Dual Line's self-test: BLUE GO, the 25 sockets, the twelve LEDs and the article's gap test."""
