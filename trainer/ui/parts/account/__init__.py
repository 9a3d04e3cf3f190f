"""What the forms and slips of an account share."""
