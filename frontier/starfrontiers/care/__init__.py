"""Between the shots: time, medicine, prostheses and the upkeep of gear."""
