"""Tom Verreault's criticals and fumbles for every skill."""
