"""One browser's visit: who it is, how it came, and which pages it is offered."""
