"""The way in for someone who is already dealing."""
