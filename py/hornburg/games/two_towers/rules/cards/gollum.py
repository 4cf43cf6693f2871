"""The encounter sets Gollum and Morgul Nazgûl."""

from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    both,
    constant,
    forced,
    shadow,
    unless,
    when_revealed,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import effect


@effect("tt.flip_to_gollum", lambda game: find(game, "smeagol"))
def flip_to_gollum(game: Saga) -> None:
    for smeagol in find(game, "smeagol"):
        game.tell("put", game.ref(smeagol.uid), "aside")
        moves.leave_play(game, smeagol, "aside", flipping=True)
        moves.move(game, game.names.index("gollum"), "engaged", game.first)


@effect("tt.flip_to_smeagol")
def flip_to_smeagol(game: Saga) -> None:
    moves.move(game, game.names.index("smeagol"), "area", game.first).exhausted = True
    # No player put him into play, so he does not use up a limit on allies.
    game.players[game.first].allies -= 1


constant("gollum", immune=1, open_to_fellowship=1, follows_first=1)
forced(
    "gollum",
    "engaged",
    do.attack_you("this"),
    when=both("it this", lambda game: game.phase == "refresh"),
)
forced(
    "gollum",
    "destroyed",
    flip_to_smeagol(),
    when=both("it this", unless("gollums-betrayal")),
    early=True,
)

constant("smeagol", immune=1, follows_first=1)
forced("smeagol", "quest-failed", flip_to_gollum())

_MASTER_HIM = do.option(
    "Spend a Fellowship resource and exhaust the Ring to cancel it",
    do.spend("fellowship hero", 1),
    do.exhaust("the-one-ring"),
    do.if_able(do.cancel_when_revealed("this")),
)
when_revealed(
    "we-hates-them",
    do.by(
        "first",
        do.or_else(
            do.if_any(
                "smeagol",
                do.either(_MASTER_HIM, do.option("Sméagol becomes Gollum", flip_to_gollum())),
            ),
            do.if_any(
                "gollum",
                do.either(do.option("Gollum attacks", do.attack_you("gollum")), _MASTER_HIM),
            ),
        ),
    ),
)
shadow("we-hates-them", do.stronger(do.plus(1, do.times(do.count("foe gollum"), 2))))

constant("morgul-wraith", no_attachments=1)
# Its text waits until it is staged, or Frodo would make it immune by paying to cancel it.
constant(
    "morgul-wraith",
    when=both("exhausted the-one-ring", "this non-revealed"),
    engagement=-30,
    immune=1,
)

when_revealed(
    "call-of-the-ring",
    do.by(
        "first",
        do.either(
            do.option(
                "Exhaust the Ring and reveal another encounter card",
                do.exhaust("the-one-ring"),
                do.reveal(),
            ),
            do.option(
                "A Nazgûl joins the staging area",
                do.search(
                    "Choose a Nazgûl for the staging area.",
                    "encounter-deck|encounter-discard|victory Nazgûl enemy",
                    do.to_staging("it"),
                ),
            ),
        ),
    ),
)
shadow("call-of-the-ring", do.attack_again("foe"))
