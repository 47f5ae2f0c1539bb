"""A campaign: its state, the actions that change it, undo, the journal, and saves."""
