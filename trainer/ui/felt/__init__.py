"""A question's picture: the layout, cheques, dice and puck as one SVG."""

from trainer.ui.felt.cheques import draw_cheque
from trainer.ui.felt.picture import draw

__all__ = ["draw", "draw_cheque"]
