"""Joins machines and hardware, keeps time, saves, and answers the command line and the page."""
