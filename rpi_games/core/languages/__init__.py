"""The cabinet's languages.

offer.py        which a visitor may choose: plain data, for machines
library.py      a catalogue for each: ours from locale/, with a machine's and the owner's
catalogue.py    one language's words
files.py        reads a file of them, and checks one that is not ours
po.py           the syntax of such a file
"""
