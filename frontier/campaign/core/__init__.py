"""State, commands, undo and the journal. It knows no game."""
