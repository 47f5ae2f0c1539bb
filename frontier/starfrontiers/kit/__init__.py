"""What characters own, and what it costs."""
