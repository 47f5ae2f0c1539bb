"""Characters, animals and robots: their scores, wounds and conditions."""
