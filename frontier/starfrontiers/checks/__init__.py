"""Ability checks and skill checks."""
