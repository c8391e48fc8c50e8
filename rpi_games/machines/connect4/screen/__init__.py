"""Draws the robot's pages."""
