"""Boards, questions and progress at a terminal."""
