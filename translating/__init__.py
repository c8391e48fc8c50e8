"""A translator's tools, which are no part of the package. See docs/languages.md."""
