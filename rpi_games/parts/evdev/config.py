"""How a mouse moves the pointer."""

# In the page's pixels, on any screen. A usual mouse crosses the page in 3 cm.
PX_PER_COUNT = 0.3
