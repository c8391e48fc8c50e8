"""What `doctor` and `status` find out about a cabinet without disturbing it."""
