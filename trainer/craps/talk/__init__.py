"""What is said at the table: reading it, and saying it."""
