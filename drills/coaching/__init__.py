"""What a question teaches: dealers' keys, reminders and named slips."""
