"""The installer. It runs on the OS's own Python before anything is there, so it imports only the
standard library.
"""
