"""A folder for each machine. Its `__init__.py` holds the spec that leads to the rest."""
