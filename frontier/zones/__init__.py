"""The Frontier: a different game, of health levels, gangs and zones.

Its designer's post gives the shape and few numbers. What we supplied is in `FillIns`.
"""
