"""What an instructor sets and marks: assignments, exams and table tests."""
