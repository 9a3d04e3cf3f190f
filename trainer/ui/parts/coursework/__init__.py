"""What the instructor's and the trainee's screens of assignments and exams share."""
