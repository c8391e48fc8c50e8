"""A small display with a touch panel on it."""
