"""`python -m tests.sampler` adds the format samples that are missing. It never changes one."""

import json
import random
from dataclasses import replace
from pathlib import Path

import hornburg
from hornburg.games.helms_deep_board.rules.mission import built_in, to_json
from hornburg.games.strategy_battle.armies.army import Entry as Unit
from hornburg.games.strategy_battle.armies.army import Warband
from hornburg.games.strategy_battle.armies.making import ready_made
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import campaign
from hornburg.games.two_towers.rules.loading import load
from hornburg.games.two_towers.screen.decks import collection
from hornburg.games.two_towers.screen.decks.saved import SavedDeck
from hornburg.kernel import catalog
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum
from hornburg.kernel.steps import ACTIONS, QUESTIONS
from hornburg.opponents.autoplay import Player
from hornburg.table import files, links
from hornburg.table.documents import Documents
from hornburg.table.library import Library
from hornburg.table.settings import FORMAT, Entry, Settings
from hornburg.table.sitting import Sitting
from tests.games.strategy_battle.plans import sample_battle
from tests.games.two_towers.kit import deck_of
from tests.headless import ADDRESS, MemoryStore
from tests.network import Network
from tests.shell.test_live import WAR, by_mailbox

SAMPLES = Path(__file__).parent / "samples"


def steps():
    """Each step that a save can name, with the fewest and the most arguments that it takes."""
    for game in hornburg.catalog():
        catalog.part(game, "rules")
    for card in CARDS:
        load(card)
    found = {}
    for name, function in (ACTIONS | {k: it.resolve for k, it in QUESTIONS.items()}).items():
        most = function.__code__.co_argcount - 1 - (name in QUESTIONS)
        found[name] = [most - len(function.__defaults__ or ()), most]
    return {name: found[name] for name in sorted(found) if not name.startswith("test.")}


def mid_game(game_id, scenario=None, options=None, decisions=150):
    players = [Player(names=[name]) for name in ("Háma", "Uglúk")]
    seating = {"players": 2} if catalog.manifest(game_id).seating else {}
    sitting = Sitting.begin(game_id, scenario, seating | (options or {}), players, seed=7)
    decisions = 12 if game_id.startswith("helms-deep") else decisions
    while sitting.game.decisions < decisions or sitting.routine():
        sitting.decide(hornburg.opponent("normal", 7).pick(sitting.game))
    return sitting


def with_a_contract():
    return deck_of("gloin eowyn faramir-ally", "messenger-of-the-king")._replace(name="Envoys")


def sittings():
    for game in hornburg.catalog():
        yield game, mid_game(game)
    war, battle = "war-of-the-ring", "strategy-battle"
    yield "auction", mid_game(war, None, {"auction": "tokens"}, 1)
    yield "tokens-and-rings", mid_game(war, None, {"action_tokens": 3, "dwarven_rings": 1}, 40)
    decks = [with_a_contract().as_option(), deck_of("beravor dunhere eleanor").as_option()]
    yield "contract", mid_game("two-towers", None, {"decks": decks}, 40)
    armies = {"good": ready_made("kingdom-of-rohan", 400).document}
    yield "points-battle", mid_game(battle, "domination", {"armies": armies}, 60)
    yield "own-battle", mid_game(battle, None, {"battle": sample_battle()}, 30)


def mailbox():
    """A guest's storage, and the letters that have come for it since it was last opened."""
    random.seed(7)
    with Network() as net:
        host, guest = by_mailbox(net, WAR + "human,link")
        while not host.asked:
            guest.take_turn()
        guest.switch_off()
        host.take_turn()
        net.wait(60)
        decisions = host.sitting.game.decisions
        return {"stored": guest.store.data, "letters": net.letters, "decisions": decisions}


def documents():
    deck, army = with_a_contract(), ready_made("kingdom-of-rohan", 400)
    unfinished = Warband(None, (Unit("Rohan Outrider", 2, ("Horse",)),))
    return {
        "mission": to_json(built_in("fight-for-the-gates")),
        "deck": SavedDeck.of(deck).document(),
        "campaign": campaign.write(campaign.start("sample", [deck], "The long road")),
        "army": replace(army, warbands=(*army.warbands, unfinished)).document,
        "battle": sample_battle(),
    }


def deals():
    """A checksum of each scenario's opening position for one seed, without its log or its steps."""
    found = {}
    for game, scenarios in hornburg.catalog().items():
        for scenario in scenarios:
            state = json.loads(dumps(hornburg.new_game(game, scenario, seed=7)))
            dealt = {name: state[name] for name in sorted(state) if name not in ("log", "stack")}
            found[f"{game}/{scenario}"] = checksum(dumps(dealt))
    return found


def add_to(name, found):
    path = SAMPLES / name
    known = found | (json.loads(path.read_text()) if path.exists() else {})
    lines = [f' "{key}": {value}' for key, value in sorted(known.items())]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def samples():
    store = MemoryStore()
    for game, sitting in sittings():
        Library(store).save(sitting)
        yield f"{game}.save.json", hornburg.save(sitting.game)
        yield f"{game}.link.txt", links.game_link(sitting, sitting.game.to_act, ADDRESS)
        yield f"{game}.export.json", files.export_game(sitting)
    results = {"0123456789": Entry("helms-deep-cards", "standard", "easy", "won")}
    settings = Settings("settings", FORMAT, "dark", "large", "fast", sound=True, results=results)
    settings.chime, settings.server = False, "https://ntfy.example"
    store.set("settings", dumps(settings))
    for kind, document in documents().items():
        Documents(store, kind).put(document)
        yield f"{kind}.document.json", dumps(document)
        yield f"{kind}.document.txt", links.make_link(document, ADDRESS)
    packs = {"hornburg": collection.KIND, "format": 1, "packs": ["Core Set"]}
    Documents(store, collection.KIND).put(packs, collection.ID)
    yield "mailbox.json", json.dumps(mailbox())
    yield "backup.json", files.export_stored(store.data)


def main():
    folder = SAMPLES / hornburg.__version__
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in samples():
        if not (folder / name).exists():
            (folder / name).write_text(text + "\n", "utf-8")
    add_to("steps.json", steps())
    add_to("deals.json", deals())


if __name__ == "__main__":
    main()
