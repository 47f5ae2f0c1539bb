"""The rulebook's steps from a roll to its last consequence, under any critical system."""
