"""Cheques to read, color up or change, on bare felt beside one of each from the bank."""

from trainer.craps.cheques import Stack
from trainer.craps.house.rules import House
from trainer.felt.stacks import Piling, StackGroup, broken_down, proof, set_out
from trainer.felt.svg import Rect, box, moved

_PROVED = 0.8  # of the height, which leaves a corner clear for the pad's button


def loose_cheques(house: House, stacks: tuple[Stack, ...], frame: Rect) -> str:
    felt, tray = frame.columns((7, 1))
    room = felt.inset(frame.height / 22)
    figure = set_out(StackGroup(stacks), Piling())
    largest = frame.height / 105
    scale = min(room.width / figure.width, room.height / figure.height, largest)
    x, y = room.middle
    drawn = moved(figure.markup, x - scale * figure.width / 2, y + scale * figure.height / 2, scale)
    cloth = box(frame.inset(-3 * frame.width), "tray")  # it runs on, to fill a slot of any shape
    piles = proof(
        house, [stacks], broken_down(StackGroup(stacks), room.band(_PROVED * room.height), largest)
    )
    return f'{cloth}{_bank(house, tray)}<g class="stacked" data-cheques="loose">{drawn}</g>{piles}'


def _bank(house: House, tray: Rect) -> str:
    """Draw one of each cheque, to match edges to values for those who cannot go by color."""
    values = list(house.rack)
    markup = box(tray.inset(3), "wood", 12) + box(tray.inset(3), "brass", 12)
    slots = tray.inset(tray.width / 8).rows([1] * len(values))
    for value, slot in zip(values, slots, strict=True):
        figure = set_out(StackGroup(((value,),)), Piling())
        scale = min(slot.width / figure.width, 0.9 * slot.height / figure.height)
        x, y = slot.middle
        markup += moved(
            figure.markup, x - scale * figure.width / 2, y + scale * figure.height / 2, scale
        )
    return markup
