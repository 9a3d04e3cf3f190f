"""The school's own material: sets of questions, and pages of its manual."""
