"""Timed exercises with real cheques, for home. They are in no unit, so nothing waits on them."""

from dataclasses import dataclass

HANDS = ("right", "left")


@dataclass(frozen=True)
class Exercise:
    name: str  # stored with a personal best, so it never changes
    title: str
    how: str
    piles: tuple[int, ...]  # the heights that it ends with
    lifted: int = 0  # how many of the stack the diagram shows in the hand
    is_splashed: bool = False  # the last pile is spread flat


def _run_out(name: str, piles: tuple[int, ...], ending: str) -> Exercise:
    how = (
        f"Hold a stack of 20 from above, and leave {piles[0]} on the table. Slide the stack "
        f"against that pile, and draw your forefinger across to leave its match. {ending}"
    )
    return Exercise(name, f"Run out in {name}", how, piles, lifted=20 - piles[0])


EXERCISES = (
    _run_out("fives", (5,) * 4, "End with four piles."),
    _run_out("fours", (4,) * 5, "End with five piles."),
    _run_out("threes", (3,) * 6 + (2,), "End with six piles, and two over."),
    Exercise(
        "picking",
        "Picking",
        "Lift one cheque off the top of a stack of 20, by feel, and set it down. Then lift two, "
        "three, four and five. Look only at the end: five are left.",
        (1, 2, 3, 4, 5, 5),
        lifted=3,
    ),
    Exercise(
        "drop-cutting",
        "Drop cutting",
        "Hold a stack of 20 just off the table, and let one cheque go from its bottom, by feel. "
        "Move along and drop two, three, four and five. Set down the five that are left.",
        (1, 2, 3, 4, 5, 5),
        lifted=18,
    ),
    Exercise(
        "sizing-in",
        "Sizing in",
        "Set out bets of 2, 4, 6 and 8 cheques, and hold a stack of 20. Push it against each bet, "
        "and leave the same height without counting. Your hand ends empty.",
        (2, 2, 4, 4, 6, 6, 8, 8),
    ),
    Exercise(
        "proving",
        "Proving",
        "Break a stack of 20 down into fives, and run a finger over the tops to feel that they "
        "are level. Splash the last pile flat, so that all five show. Then stack them up again.",
        (5,) * 4,
        is_splashed=True,
    ),
)
