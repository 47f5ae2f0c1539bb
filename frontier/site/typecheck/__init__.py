"""Checks each template against the types of its view, so that a misspelling stops the build."""
