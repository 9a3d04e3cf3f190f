"""The trainee's side of a class: what is due, doing it, and how it went."""
