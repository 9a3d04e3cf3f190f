"""A guided hand on the pass line, in which each thing is seen before it is named."""

from dataclasses import replace

from drills.game.next_up import directions, next_question
from drills.game.roll import jobs_of
from drills.game.shooter import Throw
from drills.lessons.cards import card, pay, roll_dice, set_puck, take_losers
from drills.lessons.figures import decided, outcomes
from drills.lessons.part import Lesson, Reference, sentences, words
from drills.situation import listed
from trainer.craps.bet import Bet
from trainer.craps.decide import Outcome
from trainer.craps.dice import Roll
from trainer.craps.hand import Hand
from trainer.craps.house.rules import House
from trainer.craps.money import dollars
from trainer.craps.table import Table
from trainer.quiz.question import Question
from trainer.quiz.scene import Scene, Station


def first_hand(house: House) -> Lesson:
    bet = Bet("pass", house.limits.minimum, seat=1)
    other = Bet("pass", 2 * bet.amount, seat=2)
    cards = (*_coming_out(house, bet), *_a_point(house, bet, other), *_a_seven(house, bet, other))
    # The stick's calls and the dealers' keys would use words before they are taught.
    yield from (replace(each, call="", key="") for each in cards)
    yield decided("The pass line", house, "pass")
    yield Reference(
        "The order of work",
        (
            ("Step", "What to do"),
            ("Mark", f"Put the puck ON a come-out of {listed(house.points, 'or')}"),
            ("Take", "Take every bet that lost"),
            ("Pay", f"Pay the winners at even money, from player {directions(house)[0]}"),
            ("Puck", "Turn it OFF after the point or a seven-out"),
        ),
    )
    yield words(
        ("Come-out", "A roll while the puck is OFF"),
        ("Even money", "Winnings equal to the bet"),
        ("Hand", "One shooter's rolls, up to the seven-out"),
        ("No action", "A roll that does nothing to a bet"),
        ("Pay", "The winnings alone, without the bet"),
        ("Point", "The number that the puck is ON"),
        ("Seven-out", "A 7 that comes before the point"),
        ("Shooter", "The player who throws the dice"),
    )


def _coming_out(house: House, bet: Bet) -> list[Question]:
    first, waiting = outcomes(house, "pass", Hand()), Scene((bet,))
    cards = [
        roll_dice(
            "This is a craps table, and you are the dealer. "
            f"A player has bet {dollars(bet.amount)} on the strip marked *pass line*. "
            "Two dice decide it.",
            waiting.in_full,
        ),
        pay(
            "The dice show 4 and 3, and a 7 on the first roll is a *natural*, which wins. "
            "You *pay* the winnings, which here are *even money*: as much again as the "
            f"{dollars(bet.amount)} bet. Type the amount.",
            house,
            replace(waiting, roll=Roll(4, 3)),
        ),
        roll_dice(
            f"A first roll is called a *come-out*, and it wins on {first[Outcome.WIN]}. "
            "The player leaves the bet where it is, and the next roll is a come-out too.",
            waiting,
        ),
    ]
    if Outcome.LOSE not in first:
        return cards
    return [
        *cards,
        take_losers(
            "The dice make 3, and this time the bet loses. You *take* a loser for the house. "
            "Tap its chips to mark them, and then take them.",
            house,
            replace(waiting, roll=Roll(1, 2)),
        ),
        roll_dice(
            f"A come-out of {first[Outcome.LOSE]} is called *craps*, and loses the pass line. "
            "The player bets again.",
            waiting,
        ),
    ]


def _a_point(house: House, bet: Bet, other: Bet) -> list[Question]:
    is_crapless = Outcome.LOSE not in outcomes(house, "pass", Hand())
    waiting, made = Scene((bet,), Hand(6)), Scene((bet, other), Hand(6), Roll(5, 1))
    return [
        _prompted(
            "Mark the 6.",
            set_puck(
                sentences(
                    "The dice make 6, which neither wins nor loses: it has to be rolled again.",
                    "In this *crapless* house, so does any come-out but 7."
                    if is_crapless
                    else None,
                    "Tap the box marked SIX, to move the black disc there.",
                ),
                house,
                Scene((bet,), roll=Roll(4, 2)),
            ),
        ),
        roll_dice(
            "That disc is the *puck*, and the number that it is ON is the *point*. "
            "Now the bet wins if the 6 comes again, and loses if a 7 comes first.",
            waiting,
        ),
        _prompted(
            "What happens to the bet?",
            pay(
                "A 9 is neither the point nor a 7, so the bet just waits. That is *no action*. "
                "When a bet has not won, press No action or Loses in place of an amount.",
                house,
                replace(waiting, roll=Roll(5, 4)),
            ),
        ),
        roll_dice(
            "A second player has joined, and each has a spot of their own on the line. "
            "The dice keep rolling until they make a 6 or a 7.",
            replace(made, roll=None),
        ),
        card(
            "There is the 6, so both bets win. The players are numbered round the table, and you "
            f"pay in turn, from player {directions(house)[0]}. Tap the lit bet, which is first.",
            _what_next(house, made, Roll(5, 1)),
        ),
        pay(
            "Now pay one alone. Each chip shows its value, so count the bet and match it.",
            house,
            made,
            other,
        ),
        set_puck(
            "Both are paid. The point has been made, so the puck goes OFF, "
            "and the next roll is a come-out.",
            house,
            made,
        ),
    ]


def _a_seven(house: House, *bets: Bet) -> list[Question]:
    lost = Scene(bets, Hand(5), Roll(6, 1))
    return [
        set_puck(
            f"A come-out of {listed(house.points, 'or')} becomes the point. "
            "Add up these dice, and mark it.",
            house,
            Scene(bets, roll=Roll(3, 2)),
        ),
        roll_dice(
            "The point is 5, so the players want a 5 before a 7. Every roll is called aloud: a "
            "pair is “hard”, any other way is “easy”, and “aces”, “ace-deuce” and “yo” are the "
            "2, 3 and 11.",
            lost,
        ),
        take_losers(
            "The 7 came first. It won on the come-out, but now it loses every pass line bet. "
            "Losers are taken before anyone is paid, so mark both and take them.",
            house,
            lost,
        ),
        set_puck(
            "That was a *seven-out*. It ends the *hand* of the *shooter*, who was throwing, and "
            "the dice go to the next player. You have taken and paid, so only the puck is left.",
            house,
            replace(lost, bets=()),
        ),
    ]


def _prompted(prompt: str, question: Question) -> Question:
    return replace(question, prompt=prompt)


def _what_next(house: House, scene: Scene, roll: Roll) -> Question:
    table = Table(house, bets=scene.bets, hand=scene.hand)
    throw = Throw(table, roll, table.roll(roll))
    seen = replace(scene, station=Station.SECOND)
    jobs = jobs_of(throw, Station.SECOND)
    return next_question(throw, replace(seen, spotlight=jobs[0].tags), jobs)
