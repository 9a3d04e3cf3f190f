"""What a picture costs to draw and to send.

Run with `python -m benchmarks.felt`.
"""

import gzip
import time
from random import Random
from statistics import mean

from drills.catalogue import CATALOGUE
from drills.game.levels import LEVELS
from drills.game.script import deal_game
from trainer.craps.house.finding import shipped_house
from trainer.felt import draw
from trainer.quiz.drill import TIERS, Deal
from trainer.quiz.scene import Scene

HOUSE, KNOWN = shipped_house("standard"), shipped_house("thirty-for-one")


def drill_scenes(random: Random) -> list[Scene]:
    deals = (Deal(HOUSE, random, tier, known_house=KNOWN) for tier in list(TIERS) * 4)
    return [drill.ask(deal).scene for deal in deals for drill in CATALOGUE.values()]


def game_scenes(random: Random) -> list[Scene]:
    games = (deal_game(HOUSE, LEVELS[max(LEVELS)], random) for _ in range(10))
    return [question.scene for game in games for question in game]


def main() -> None:
    for name, scenes_of in {"drills": drill_scenes, "full end": game_scenes}.items():
        scenes = scenes_of(Random(0))
        started = time.process_time()
        pictures = [draw(HOUSE, scene) for scene in scenes]
        millis = 1000 * (time.process_time() - started) / len(scenes)
        plain = mean(len(svg.encode()) for svg in pictures) / 1000
        zipped = mean(len(gzip.compress(svg.encode())) for svg in pictures) / 1000
        lines = dict.fromkeys(line for svg in pictures for line in svg.split("\n"))
        own = len("".join(lines).encode()) / len(pictures) / 1000
        sizes = f"{plain:.0f} kB, {zipped:.1f} kB gzipped, {own:.1f} kB with shared lines kept once"
        print(f"{name} ({len(scenes)} pictures): {millis:.1f} ms, {sizes}")


if __name__ == "__main__":
    main()
