"""Bets as they are drawn: cut from the house's bank, and a player's own or made for another."""

from dataclasses import dataclass

from trainer.craps.bet import Bet
from trainer.craps.cheques import Stack, cut
from trainer.craps.gifts import For, Gift
from trainer.craps.house.rules import House
from trainer.quiz.scene import Scene


@dataclass(frozen=True, kw_only=True)
class Wager(Bet):
    cheques: Stack
    to: For | None = None

    @property
    def tag(self) -> str:
        own = Bet(self.name, self.amount, seat=self.seat)
        return Gift(own, self.to).tag if self.to else own.tag

    @property
    def is_dealers(self) -> bool:
        """Whether it stands in the dealers' spot. A piggyback stands with the player's bet."""
        return self.to is For.DEALERS


def wagers(house: House, scene: Scene) -> list[Wager]:
    largest = max(house.rack)
    made = [(bet, None) for bet in scene.bets] + [(gift.bet, gift.to) for gift in scene.gifts]
    return [
        Wager(bet.name, bet.amount, bet.call, bet.seat, cheques=cut(bet.amount, largest), to=to)
        for bet, to in made
    ]
