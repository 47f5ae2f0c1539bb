"""Fighting: an attack as declared, its chance, defences, and the order of a turn."""
