"""The Roll screen: attacks, checks, explosions and free dice."""
