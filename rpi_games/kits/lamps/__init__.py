"""All that a machine of lamps and buttons needs, apart from its game."""
