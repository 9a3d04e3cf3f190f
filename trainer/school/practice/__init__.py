"""Runs and their answers, and all that is added up from them."""
