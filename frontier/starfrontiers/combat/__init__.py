"""Attacks, from the chance to hit to the last consequence."""
