"""The screens: escaped HTML drawn from Python."""
