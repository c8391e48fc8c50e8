"""A break-beam across the hopper, which warns before the discs run out."""
