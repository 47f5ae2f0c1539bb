"""A Star Frontiers fight: who is in it, its turns, and encounters prepared for it."""
