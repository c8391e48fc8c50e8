"""What every machine and every shell is built on. It knows none of them."""
