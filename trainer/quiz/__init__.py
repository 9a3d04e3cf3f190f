"""Questions, grading, mastery and the choice of what to ask next."""
