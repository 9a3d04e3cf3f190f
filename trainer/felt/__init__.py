"""A question's picture: the layout, cheques, dice and puck as one SVG."""

from trainer.felt.cheques import draw_cheque
from trainer.felt.live import draw_live
from trainer.felt.picture import draw, draw_cutting

__all__ = ["draw", "draw_cheque", "draw_cutting", "draw_live"]
