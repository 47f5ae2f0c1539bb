"""Exact odds of attacks, counted with the functions that play them."""
