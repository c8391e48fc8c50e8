"""Connect 4: the rules, the original robot's look-ahead, and a perfect solver."""
