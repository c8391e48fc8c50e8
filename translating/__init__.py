"""A translator's tools, which are no part of the package. docs/languages.md says how to use them."""
