"""Star Frontiers: the Alpha Dawn rules, and two critical systems for them."""
