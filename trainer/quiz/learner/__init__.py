"""What a trainee's answers show, and what they should do next."""
