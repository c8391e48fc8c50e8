"""Drawings, tables and templates for a cabinet, made from its config.

The schematics are the source: the connection tables and the parts list are read off what was
drawn, so the three cannot disagree.
"""
