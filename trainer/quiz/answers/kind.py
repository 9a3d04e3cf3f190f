"""What an answer can be."""

from trainer.quiz.choices import Answer

__all__ = ["Answer"]
