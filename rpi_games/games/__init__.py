"""Rules, opponents and analysis. Nothing here touches hardware or reads a clock."""
