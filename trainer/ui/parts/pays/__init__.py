"""Pays known cold: who knows which, and the grid that shows it."""
