"""A display with a touch panel on it."""
