"""The Battle screen, on which The Frontier is played."""
