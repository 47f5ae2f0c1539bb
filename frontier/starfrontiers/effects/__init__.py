"""What a roll does to somebody. A rule returns effects; applying them is a separate step."""
