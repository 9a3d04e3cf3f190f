"""A lesson for each unit of the course, written afresh for any house."""
