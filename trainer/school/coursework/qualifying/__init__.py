"""Changes of a class's rules, and the check that each one sets."""
