"""The course: its units, their lessons, and the button that leads through them."""
