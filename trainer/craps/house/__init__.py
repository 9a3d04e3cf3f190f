"""A house: its rules, what they offer, and the file that holds them."""
