"""The records and commands of Star Frontiers."""
