"""A class's schedule: its assignments, dated exams and holidays."""

from trainer.ui.screens.classroom.assignments.schedule import show

__all__ = ["show"]
