"""Reading the stat blocks of a published module from pasted text."""
