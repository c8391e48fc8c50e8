"""Draws pages with Pillow. It knows nothing of the panel that shows them."""
