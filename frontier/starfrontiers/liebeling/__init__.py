"""Helmut Liebeling's hit locations, lasting wounds and Target Shooting."""
