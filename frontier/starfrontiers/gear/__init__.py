"""Weapons and defences."""
