"""The events of Dwarrowdelf."""

from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, both, playing, response
from hornburg.games.two_towers.rules.amounts import worked_out
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import has_ended
from hornburg.games.two_towers.rules.values import value


def ever_onward(card: str) -> None:
    response(
        card,
        "quest-failing",
        do.choose_player("which-player", do.modify_all("you", "phase", spared_failure=1)),
    )


def timely_aid(card: str) -> None:
    aid = do.choose(
        "ally-into-play",
        "$seen ally",
        do.if_able(do.put("it", "aside")),
        do.if_able(do.shuffle("deck")),
        do.put_into_play("it"),
    )
    action(card, do.look_at_top(5, do.or_else(aid, do.shuffle("deck")), public=True))


def hail_of_stones(card: str) -> None:
    stones = do.choose("damage-enemy", "staging enemy", do.damage("it", do.THAT_MUCH))
    action(
        card,
        do.pick("exhaust-character", "your character", do.exhaust("it"), least=1, then=(stones,)),
        use="quest finish",
    )


def hands_upon_the_bow(card: str) -> None:
    shot = do.strike("other", "it", True, do.modify("other", "attack", attack=1))
    action(
        card,
        do.choose(
            "exhaust-character",
            "your ranged character",
            do.exhaust("it"),
            do.choose("which-enemy", "staging enemy", shot),
        ),
        use="quest finish",
    )


def durins_song(card: str) -> None:
    action(
        card,
        do.choose(
            "which-hero", "Dwarf hero", do.modify("it", "round", willpower=2, attack=2, defense=2)
        ),
    )


def khazad_khazad(card: str) -> None:
    action(
        card, do.choose("which-character", "Dwarf character", do.modify("it", "phase", attack=3))
    )


def untroubled_by_darkness(card: str) -> None:
    action(
        card,
        do.modify(
            "Dwarf character", "phase", willpower=do.depending("active Underground|Dark", 2, 1)
        ),
    )


def ancestral_knowledge(card: str) -> None:
    action(
        card,
        do.progress("active", do.depending("active Underground|Mountain", 4, 2)),
        cost=(do.choose("exhaust-character", "your Dwarf character", do.exhaust("it")),),
        use="quest spare",
    )


def taking_initiative(card: str) -> None:
    seize = do.when(
        do.at_least(do.printed("it", "cost"), do.count("your character")),
        do.draw(2),
        do.choose("damage-enemy", "enemy", do.damage("it", 2)),
    )
    action(card, do.discard_from_deck(1, seize), use="planning prevent")


@on_cards("tt.unseen_strike", lambda game, card: card.zone and not has_ended(game, "phase"))
def _strike_unseen(game: Saga, card: Card) -> None:
    group = f"#{card.uid} attacking if:foe+unaware"
    add_lasting(game, "attack", 3, "phase", card=card.uid, group=group, seat=game.you)
    game.tell(events.Modified(game.ref(card.uid), (("attack", 3),), "phase", game.cause, "unaware"))


def unseen_strike(card: str) -> None:
    action(card, do.choose("which-character", "your character", _strike_unseen("it")), use="attack")


def renewed_friendship(card: str) -> None:
    # The heroes are the other player's, but the choice is yours, who control the host.
    ready = do.call(
        "friends", "your hero", do.by("other", do.choose("ready-hero", "$friends", do.ready("it")))
    )
    thanks = do.either(
        do.option(f"{card}.draw", do.by("who", do.draw())),
        do.option(f"{card}.threat", do.by("who", do.reduce_threat(2))),
        do.option(f"{card}.ready", do.by("who", ready)),
    )
    response(
        card, "played", thanks, when=both("it attachment", "other your hero", do.no(do.WHO_IS_YOU))
    )


def needful_to_know(card: str) -> None:
    action(
        card,
        do.look_at_top(1, do.reduce_threat(do.printed("it", "threat")), deck="encounter-deck"),
        cost=(do.raise_threat(1),),
        use="planning threat",
    )


def lure_of_moria(card: str) -> None:
    action(card, do.ready("Dwarf character"))


def out_of_the_wild(card: str) -> None:
    search = do.search_top(
        5,
        "non-objective non-printed:victory",
        do.put("it", "victory"),
        deck="encounter-deck",
        prompt=f"{card}.card",
    )
    action(card, search, do.put("this", "victory"))


def the_end_comes(card: str) -> None:
    response(card, "left", do.shuffle_in("encounter-discard"), when="it Dwarf character")


def grave_cairn(card: str) -> None:
    mourn = do.modify("it", "round", attack=do.printed("other", "attack"))
    response(
        card,
        "left",
        do.choose("which-character", "character non-it", mourn),
        when="it character printed:attack",
    )


def elronds_counsel(card: str) -> None:
    noldor = "your unique Noldor character"
    playing(card, only_if=noldor, needs="needs-card")
    hearten = do.modify("it", "phase", willpower=1)
    # With two of them, each is "another character" to the other.
    advise = do.when(
        do.at_least(noldor, 2),
        do.choose("which-character", "character", hearten),
        otherwise=(
            do.call(
                "adviser", noldor, do.choose("which-character", "character non-$adviser", hearten)
            ),
        ),
    )
    action(card, advise, do.reduce_threat(3))


def short_cut(card: str) -> None:
    response(
        card,
        "entered",
        do.and_then(do.shuffle_in("it in-play non-cannot_leave_staging"), do.reveal()),
        cost=(do.choose("exhaust-character", "your Hobbit character", do.exhaust("it")),),
        when="it location",
    )


def fresh_tracks(card: str) -> None:
    response(
        card, "added", do.damage("it", 1), do.modify("it", "round", no_checks=1), when="it enemy"
    )


def out_of_sight(card: str) -> None:
    action(card, do.hold_off("your enemy", "phase"))


def word_of_command(card: str) -> None:
    action(
        card,
        do.fetch(do.WHOLE_DECK),
        cost=(do.choose("exhaust-character", "your Istari character", do.exhaust("it")),),
        use="planning spare",
    )


@worked_out("heavy-stroke")
def _dealt_by_a_dwarf(game: Saga) -> int:
    """Of the damage just dealt. Ruling: in a joint attack, no more than one Dwarf's Attack."""
    cause, dealt = game.frame[3:5]
    if cause != NONE:
        in_combat = game.phase == "combat" or game.attacks
        return dealt if in_combat and find(game, "other Dwarf character") else 0
    dwarves = find(game, "attacking Dwarf if:foe+it")
    return min(dealt, max((value(game, it, "attack") for it in dwarves), default=0))


def heavy_stroke(card: str) -> None:
    response(
        card, "damaged", do.damage("it", _dealt_by_a_dwarf()), when="it enemy", limit="phase-player"
    )


def daerons_runes(card: str) -> None:
    # What follows "then" needs both cards to have been drawn.
    study = do.and_then(do.draw(2), do.discard_from_hand())
    action(card, do.when(do.at_least("your deck", 2), study, otherwise=(do.draw(),)))


def we_are_not_idle(card: str) -> None:
    wages = do.choose("resources-to", "hero", do.add_resources("it", do.THAT_MUCH))
    action(
        card,
        do.pick("exhaust-hero", "your Dwarf hero", do.exhaust("it"), then=(wages,)),
        do.draw(),
        use="planning spare",
    )


def a_elbereth_gilthoniel(card: str) -> None:
    price = do.printed("it", "engagement")
    response(
        card,
        "enemy-attacked",
        do.and_then(do.to_bottom("it in-play"), do.if_less(do.THREAT, price, do.set_threat(price))),
        when="it non-unique",
        yours=True,
    )


def peace_and_thought(card: str) -> None:
    action(
        card,
        do.draw(5),
        cost=(do.pick("exhaust-hero", "your hero", do.exhaust("it"), least=2, most=2),),
        phase="refresh",
    )


def risk_some_light(card: str) -> None:
    bury = do.choose(f"{card}.card", "$seen", do.to_bottom("it"), do.rearrange("$seen non-it"))
    sort = do.either(
        do.option(f"{card}.bury", bury), do.option(f"{card}.keep", do.rearrange("$seen"))
    )
    action(card, do.look_at_top(3, sort, deck="encounter-deck"), use="planning muster")
