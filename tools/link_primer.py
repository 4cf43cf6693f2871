"""Writes a new game's `primer.json`: the words and samples from which its links are packed.

A primer is format. It is never written again, or the links made with it would not open.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator

import hornburg
from hornburg.kernel import Json, catalog
from hornburg.kernel.records import as_json, dumps
from hornburg.opponents.autoplay import HUMAN, LINK, Player
from hornburg.table import messages, seats, shorthand, turns
from hornburg.table.contact import DEFAULT_SERVER, Mailbox
from hornburg.table.sitting import Sitting
from hornburg.table.stamps import note_sent

#: zlib looks back 32 kB, and the link itself needs some of that.
ROOM = 27_000
MOST_WORDS = 12_000
DECISIONS = 260
_QUOTED = re.compile(r'"[a-z0-9][\w.+-]{2,50}"', re.ASCII)


def _played(game_id: str, scenario: str, options: Json, seed: int) -> Sitting:
    count = len(hornburg.new_game(game_id, scenario, seed, options).seats)
    players = [Player(LINK if n else HUMAN) for n in range(count)]
    sitting = Sitting.begin(game_id, scenario, options, players, seed)
    sitting.details.id, sitting.details.mailbox = (
        "0" * 10,
        Mailbox(DEFAULT_SERVER, "0" * 32, 1_800_000_000),
    )
    computer, game = hornburg.opponent("easy", seed), sitting.game
    choices: list[str] = []
    while game.result is None and len(choices) < 2 * DECISIONS:
        choices.append(computer.pick(game))
        game = game.copy()
        game.choose(choices[-1])
    for choice in choices[: len(choices) * 3 // 4]:
        sitting.details.seen[str(sitting.game.to_act)] = sitting.game.decisions + 1
        sitting.play(choice)
    seats.take(sitting, sitting.game.seats[-1])
    note_sent(sitting)
    return sitting


def _samples(game_id: str) -> Iterator[tuple[str, str]]:
    """For each scenario, a whole turn and the position alone."""
    manifest = catalog.manifest(game_id)
    counts = next((it.allowed for it in manifest.options if it.name == "players"), ())
    scenarios = [it.id for it in manifest.scenarios]
    for seed, scenario in enumerate(scenarios * max(1, 4 // len(scenarios))):
        options = {"players": counts[-1] if seed == 0 else 2} if counts else {}
        sitting = _played(game_id, scenario, options, seed)
        turn = turns.compact(json.loads(turns.turn_file(sitting, sitting.game.seats[0])))
        message = as_json(messages.compose(sitting, "")) | {"device": "", "serial": 1}
        message["moves"] = turn["moves"] = turn["moves"][-60:]
        turn["recap"] = turn.get("recap", [])[-40:]
        state = {name: it for name, it in turn["save"]["state"].items() if name != "log"}
        yield dumps(message) + dumps(turn), dumps(state)


def primer(game_id: str) -> Json:
    wholes, states = zip(*_samples(game_id), strict=True)
    used = Counter(word for it in wholes for word in shorthand.WORD.findall(it) if len(word) > 3)
    folder = shorthand.primer_path(game_id).parent
    files = [it for it in sorted(folder.rglob("*.*")) if it.suffix in (".py", ".json", ".jsonl")]
    ours = {"rules", "content", "scenarios", "orders.py", "ahead.py", "manifest.py"}
    for path in files:
        if path.relative_to(folder).parts[0] in ours or path.name.startswith("facts."):
            for word in _QUOTED.findall(path.read_text("utf-8")):
                used[word] += 0
    words = [word for word, _ in used.most_common(MOST_WORDS)]
    shorten = shorthand.Primer.of(words, []).shorten
    # The last are nearest, and so cheapest to refer to.
    samples = [*states[:-1], wholes[-1]]
    for n in range(len(samples) - 2, -1, -1):
        fuller = [*samples[:n], wholes[n], *samples[n + 1 :]]
        samples = fuller if len(shorten("".join(fuller))) <= ROOM else samples
    while len(shorten("".join(samples))) > ROOM:
        samples.remove(max(samples[:-1], key=len))
    return {"words": words, "samples": samples}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(catalog.manifests()))
    game_id = parser.parse_args().game
    if (path := shorthand.primer_path(game_id)).exists():
        parser.error(f"{path} exists, and links depend on it.")
    path.write_text(dumps(primer(game_id)) + "\n", "ascii")


if __name__ == "__main__":
    main()
