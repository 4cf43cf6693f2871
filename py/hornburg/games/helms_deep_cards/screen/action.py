"""The last move acted out, and the marks that the other side's moves leave."""

from collections.abc import Sequence

from hornburg.games.helms_deep_cards.rules import events
from hornburg.games.helms_deep_cards.rules.cards import NAMES
from hornburg.games.helms_deep_cards.rules.state import Siege
from hornburg.games.helms_deep_cards.screen.faces import (
    Spot,
    at,
    attacker_spot,
    face,
    pile_spot,
    suit_of,
    wall_spot,
)
from hornburg.kernel import Event, Told
from hornburg.ui import Child, Html, h


def _falling(card: str, spot: Spot) -> Html:
    return h("span.card.falling", face(card), cls=suit_of(card), style=at(spot))


def _blow(kind: str, start: Spot, end: Spot, cry: str) -> Child:
    (x1, y1), (x2, y2) = start, end
    line = h("line", x1=f"{x1:.1f}%", y1=f"{y1}%", x2=f"{x2:.1f}%", y2=f"{y2}%", pathLength=100)
    return [h("svg.blow", line, cls=kind), h("b.cry", cry, style=at((min(88, max(12, x2)), y2)))]


def _act_out(event: Event) -> Child:
    match event:
        case events.Shot(archer, pile, attacker, slot, both):
            start, end = pile_spot(pile), attacker_spot(slot)
            cry = "Double sklitch!" if both else "Sklitch!"
            return [
                _falling(attacker, end),
                both and _falling(archer, start),
                _blow("arrow", start, end, cry),
            ]
        case events.Crumbled(_, slot, card, place):
            end = wall_spot(place)
            return [_falling(card, end), _blow("ram", attacker_spot(slot), end, "Crumble!")]
        case events.WallHeld(_, slot, _, place):
            return _blow("ram", attacker_spot(slot), wall_spot(place), "It holds!")
        case events.Slain(_, slot, archer, pile):
            end = pile_spot(pile)
            return [_falling(archer, end), _blow("ram", attacker_spot(slot), end, "Killed!")]
    return None


def action(fresh: list[Told]) -> Child:
    """Keyed by decision, so that it plays once however often the table is drawn."""
    if not fresh:
        return None
    last = fresh[-1].at
    acts = [_act_out(it.event) for it in fresh if it.at == last]
    return h(".action", acts, id=f"action-{last}", aria_hidden="true")


def _mark(kind: str, start: Spot, end: Spot, lost: str, is_empty: bool) -> Child:
    """A line from the card that struck. What it took is a ghost, or a note on its successor."""
    (x1, y1), (x2, y2) = start, end
    line = h("line", x1=f"{x1:.1f}%", y1=f"{y1}%", x2=f"{x2:.1f}%", y2=f"{y2}%")
    if not lost:
        gone = None
    elif is_empty:
        gone = h("span.card.ghost", face(lost), cls=suit_of(lost), style=at(end))
    else:
        gone = h("s.lost", NAMES[lost], style=at(end))
    return [h("svg.path", line, cls=kind), gone]


def marks(game: Siege, meanwhile: Sequence[Told]) -> Html:
    drawn = []
    for _, event in meanwhile:
        match event:
            case events.Shot(_, pile, attacker, slot):
                way = pile_spot(pile), attacker_spot(slot)
                drawn.append(_mark("arrow", *way, attacker, not game.assault[slot]))
            case events.Crumbled(_, slot, card, place):
                way = attacker_spot(slot), wall_spot(place)
                drawn.append(
                    _mark("ram", *way, card, not (game.wall[place] or place in game.breaches()))
                )
            case events.WallHeld(_, slot, _, place):
                drawn.append(_mark("ram", attacker_spot(slot), wall_spot(place), "", False))
            case events.Slain(_, slot, archer, pile):
                way = attacker_spot(slot), pile_spot(pile)
                drawn.append(_mark("ram", *way, archer, not game.archers[pile]))
    last = meanwhile[-1].at if meanwhile else 0
    return h(".marks", drawn[-2:], id=f"marks-{last}", aria_hidden="true")
