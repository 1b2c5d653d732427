"""Real time in fixed ticks: the charge, and the computer riders."""
