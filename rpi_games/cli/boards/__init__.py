"""The three boards as lines of text, from plain data. They import little, for `status`."""
