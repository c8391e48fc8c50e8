"""What a Raspberry Pi gives the drivers: its header, its buses and its files."""
