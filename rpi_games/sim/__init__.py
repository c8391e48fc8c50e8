"""A simulated cabinet: strict chips, and the pegs, discs and servos behind them."""
