"""The frame round every screen, and the dialog in which a roll asks its questions."""
