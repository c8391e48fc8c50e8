"""A folder for each part: its config, driver, simulated chip, checks and schematic."""
