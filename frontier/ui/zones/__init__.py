"""The Zones screen, on which The Frontier is played."""
