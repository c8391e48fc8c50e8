"""The staff page. `staff_door.py` imports it once a password is set."""
