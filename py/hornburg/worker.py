"""What the page may ask of the computer's worker."""

import json

from hornburg.kernel import Json
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import load_own
from hornburg.opponents.autoplay import DEADLINE, Player, play_on
from hornburg.opponents.levels import opponent


def think(request: str) -> str:
    """The worker's one entry: JSON in, JSON out."""
    asked = json.loads(request)
    jobs = {"moves": _moves, "hint": _hint, "hints": _two_hints, "review": _review}
    return dumps(jobs[asked["for"]](asked))


def _moves(asked: Json) -> Json:
    game = load_own(asked["save"])
    players = {seat: read_record(Player, it, "a player") for seat, it in asked["players"].items()}
    return {"choices": play_on(game, players, asked["seed"], asked.get("batches", 1))}


def _hint(asked: Json) -> Json:
    choice, why = opponent("strong", asked["seed"]).advise(load_own(asked["save"]), DEADLINE)
    return {"choice": choice, "why": why}


def _two_hints(asked: Json) -> Json:
    game, adviser = load_own(asked["save"]), opponent("strong", asked["seed"])
    game.choose(choice := adviser.pick(game, DEADLINE))
    then, why = adviser.advise(game, DEADLINE)
    return {"choice": choice, "then": then, "why": why}


def _review(asked: Json) -> Json:
    from hornburg.review.study import Study
    from hornburg.review.work import advance
    from hornburg.table.history import Chunk, Entry, History

    what = "a review"
    study = read_record(Study, asked["study"], what)
    index = [read_record(Entry, it, what) for it in asked["index"]]
    advance(study, History(index, asked["packed"], read_record(Chunk, asked["open"], what)))
    return {"study": study}
