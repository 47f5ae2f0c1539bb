"""One module for each screen or shared control: its taps, and the variables of its templates."""
