"""What a question's picture shows."""

from dataclasses import dataclass, field

from trainer.craps.bet import Bet
from trainer.craps.cheques import Stack
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.money import Cents


@dataclass(frozen=True)
class Scene:
    bets: tuple[Bet, ...] = ()
    hand: Hand = field(default_factory=Hand)  # as it stood before the roll
    roll: Roll | None = None
    spotlight: tuple[str, ...] = ()  # the tags of the bets asked about, where others are up too
    stacks: tuple[Stack, ...] = ()  # cheques that are not a bet: to read, colour up or change
    paid: Cents | None = None  # another dealer's pay, cut out beside the bet
