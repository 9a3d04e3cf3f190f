"""Choosing what a picture closes in on, and putting it together."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from trainer.craps.bet import Bet
from trainer.craps.house.rules import House
from trainer.felt.board import board
from trainer.felt.center import CENTER
from trainer.felt.cheques import cheque_definitions
from trainer.felt.close_up import close_up, exhibits
from trainer.felt.end import END, NUMBERS
from trainer.felt.loose import loose_cheques
from trainer.felt.pieces import PIPS, PRINTED_DICE, puck_and_point, thrown_dice
from trainer.felt.placing import Placed, place
from trainer.felt.svg import Rect, box, moved
from trainer.felt.table import TABLE, bare_table, layout, spotlit
from trainer.quiz.scene import Scene


def _compact(name: str) -> str:
    source = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return re.sub(r"/\*.*?\*/|<!--.*?-->|\n\s*", "", source, flags=re.DOTALL)


_STYLE = f"<style>{_compact('felt.css')}</style>"
_DEFINITIONS = re.sub(r"</?svg[^>]*>", "", _compact("paints.svg")) + PIPS + PRINTED_DICE
_CHEQUE_USED = re.compile(r'href="#[cd](\d+)"')

_MOST_MAGNIFIED = 12
_MOST_MAGNIFIED_ON_A_PHONE = 6
_CLOSEST = 270  # the least width of the layout that a phone shows


@dataclass(frozen=True)
class _Frame:
    whole: Rect
    call: Rect  # the dice and the puck
    panel: Rect  # the magnified bets
    window: Rect  # onto the layout
    letters: float


_PHONE = Rect(0, 0, 672, 444)
_WIDE = _Frame(TABLE, Rect(1020, 0, 500, 140), Rect(1020, 140, 500, 660), END, 44)
_NARROW = _Frame(_PHONE, Rect(0, 0, 280, 96), Rect(280, 0, 392, 444), Rect(0, 96, 280, 348), 34)
_BOARD = Rect(0, 0, 420, 280)  # in larger units, as its cheques are not magnified
_BEHIND_THE_CENTER = Rect(CENTER.x, 26, CENTER.width, 76)


def draw(house: House, scene: Scene, *, narrow: bool) -> str:
    """One self-contained SVG, shaped for a phone if `narrow`. It prints no bet's amount."""
    if scene.stacks and not scene.bets and not scene.roll:
        whole = _PHONE if narrow else TABLE
        return _document(whole, "Cheques to count", loose_cheques(house, scene.stacks, whole))
    asked = _asked_about(scene, narrow)
    if shown := exhibits(scene, asked):
        frame = _NARROW if narrow else _WIDE
        whole, markup = frame.whole, _through(frame.window, house, scene, asked)
        markup += box(frame.panel, "cloth") + box(frame.panel, "brass") + _call(scene, frame.call)
        markup += close_up(scene, shown, frame.panel.inset(frame.letters / 5), frame.letters)
    elif not narrow:
        whole, markup = TABLE, _whole_table(house, scene)
    elif scene.bets:
        call, below = _BOARD.rows((1, 6))
        whole, markup = _BOARD, box(below, "cloth") + _call(scene, call)
        markup += board(scene.bets, scene.hand, below.inset(1))
    else:
        call, below = _PHONE.rows((1, 4))
        whole, markup = _PHONE, _through(below, house, scene, ()) + _call(scene, call)
    return _document(whole, _described(scene), markup)


def _asked_about(scene: Scene, narrow: bool) -> Sequence[Bet]:
    """With no spotlight it is all or none: several players' bets read best on a large layout."""
    if scene.spotlight:
        return [bet for bet in scene.bets if bet.tag in scene.spotlight]
    if scene.stacks or scene.paid is not None:  # these are always magnified, and need their bets
        return scene.bets
    if narrow:
        return scene.bets if len(scene.bets) <= _MOST_MAGNIFIED_ON_A_PHONE else ()
    one_player = len({bet.seat for bet in scene.bets}) == 1
    return scene.bets if one_player and len(scene.bets) <= _MOST_MAGNIFIED else ()


def _whole_table(house: House, scene: Scene) -> str:
    placed = place(scene.bets, layout(house).lanes)
    dice = thrown_dice(scene.roll, _BEHIND_THE_CENTER) if scene.roll else ""
    return bare_table(house, scene, placed, TABLE) + dice + "".join(e.target for e in placed)


def _through(window: Rect, house: House, scene: Scene, asked: Sequence[Bet]) -> str:
    placed, tags = place(scene.bets, layout(house).lanes), {bet.tag for bet in asked}
    seen = _seen(window, _wanted(window, [each for each in placed if each.bet.tag in tags]))
    scale = window.width / seen.width
    markup = bare_table(house, scene, placed, seen) + spotlit(placed, tags, seen)
    view = moved(markup, window.x - scale * seen.x, window.y - scale * seen.y, scale)
    return box(window, "wood") + view


def _wanted(window: Rect, lit: Sequence[Placed]) -> Rect:
    """The part of the table that must be in the window."""
    if not lit:
        return END if window == END else NUMBERS
    if window == END:
        halves = [half for half in (END, CENTER) if any(e.outline.meets(half) for e in lit)]
        return Rect.around(halves)
    return Rect.around(part for each in lit for part in (each.outline, each.lane.sign)).inset(-12)


def _seen(window: Rect, wanted: Rect) -> Rect:
    """The wanted part, grown to the window's shape and kept on the table where it can be."""
    shape = window.width / window.height
    width = max(wanted.width, wanted.height * shape, END.width if window == END else _CLOSEST)
    height = width / shape
    x, y = wanted.middle
    return Rect(_kept(x, width, TABLE.width), _kept(y, height, TABLE.height), width, height)


def _kept(middle: float, length: float, limit: float) -> float:
    spare = limit - length
    return spare / 2 if spare < 0 else min(max(middle - length / 2, 0), spare)


def _call(scene: Scene, within: Rect) -> str:
    width = min(within.width, 3.6 * within.height)
    room = Rect(within.middle[0] - width / 2, within.y, width, within.height).inset(
        within.height / 7
    )
    rail = box(within, "wood") + box(within, "brass")
    if not scene.roll:
        return rail + puck_and_point(scene.hand.point, room)
    dice, _gap, point = room.columns((11, 1, 9))
    return rail + thrown_dice(scene.roll, dice) + puck_and_point(scene.hand.point, point)


def _described(scene: Scene) -> str:
    point = f"The point is {scene.hand.point}." if scene.hand.point else "The puck is off."
    return f"A craps table. {point}" + (f" The dice show {scene.roll}." if scene.roll else "")


def _document(frame: Rect, label: str, markup: str) -> str:
    values = sorted(set(map(int, _CHEQUE_USED.findall(markup))))
    size = f"{frame.width:g} {frame.height:g}"
    edge = f'<clipPath id="edge{frame.width:g}">{box(frame, "")}</clipPath>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="craps-felt" viewBox="0 0 {size}" '
        f'role="img" aria-label="{label}">{_STYLE}'
        f"<defs>{_DEFINITIONS}{''.join(map(cheque_definitions, values))}{edge}</defs>"
        f'<g clip-path="url(#edge{frame.width:g})">{markup}</g></svg>'
    )
