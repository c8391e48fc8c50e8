"""The simulated panel and its pegs."""
