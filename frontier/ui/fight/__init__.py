"""The Fight screen, and setting a fight up."""
