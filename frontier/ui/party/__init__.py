"""The Party screen: the list, each sheet, and all that is done to a character."""
