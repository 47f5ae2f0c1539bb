"""The `frontier` command. None of it is shipped to the browser."""
