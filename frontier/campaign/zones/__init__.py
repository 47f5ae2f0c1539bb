"""A battle in The Frontier: its records, its set-up and its turns."""
