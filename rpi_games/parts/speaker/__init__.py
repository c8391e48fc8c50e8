"""A speaker behind an LM386, fed with a square wave from a plain pin."""
