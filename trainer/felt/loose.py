"""Cheques to read, color up or change, on bare felt beside one of each from the bank."""

from collections.abc import Sequence

from trainer.craps.cheques import STACK_HEIGHT, Stack
from trainer.craps.dice import Roll
from trainer.craps.house.rules import House
from trainer.craps.money import DOLLAR
from trainer.felt.cheques import DEPTH
from trainer.felt.pieces import thrown_dice
from trainer.felt.stacks import (
    Figure,
    Piling,
    StackGroup,
    broken_down,
    in_a_row,
    proof,
    set_out,
    splashed,
)
from trainer.felt.svg import Rect, box, moved, text

CUTTING = Rect(0, 0, 520, 220)

_LIFT = 22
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


def cutting(heights: Sequence[int], lifted: int, is_splashed: bool) -> str:
    """Draw a stack of $5 cheques, an arrow, and its piles, each over its count."""

    def pile(height: int) -> Figure:
        return set_out(StackGroup(((5 * DOLLAR,) * height,)), Piling())

    def counted(figure: Figure, count: int) -> Figure:
        label = text(str(count), figure.width / 2, 16, 22, "gold")
        return Figure(figure.markup + label, figure.width, figure.height)

    stack = pile(STACK_HEIGHT - lifted)
    if lifted:
        held, rise = pile(lifted), stack.height - 2 * DEPTH + _LIFT
        stack = Figure(stack.markup + moved(held.markup, 8, -rise), 52, rise + held.height)
    piles = list(map(pile, heights))
    if is_splashed:
        piles[-1] = splashed((5 * DOLLAR,) * heights[-1])
    arrow = Figure('<path class="brass" d="M6-30h36m-10-9 10 9-10 9"/>', 48, 40)
    row = in_a_row([counted(stack, STACK_HEIGHT), arrow, *map(counted, piles, heights)], gap=6)
    return box(CUTTING, "tray") + moved(
        row.markup, (CUTTING.width - row.width) / 2, CUTTING.height - 36
    )


def bare_dice(roll: Roll, frame: Rect) -> str:
    """Draw the dice large, on felt with nothing else."""
    return box(frame.inset(-3 * frame.width), "tray") + thrown_dice(roll, frame.inset(120))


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
