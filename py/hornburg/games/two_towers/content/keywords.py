"""Keywords and terms of art, explained for the card that carries them."""

from hornburg.games.two_towers.content.cards import Printed

#: X stands for the keyword's number.
KEYWORDS = {
    "Archery": "As combat begins, the players share X damage among their characters. "
    "Defense does not stop it, and every Archery in play adds up.",
    "Battle": "While this is the current quest, committed characters add their Attack in place of "
    "their Willpower.",
    "Defense": "Questing places no progress for you. If the staging area's Threat beats your "
    "Willpower, the enemy places the difference as progress, and nobody's threat rises.",
    "Doomed": "When this is revealed, played or put into play, every player's threat rises by X.",
    "Encounter": "Never in a player's deck: an event shuffles it into the encounter deck. It "
    "cannot be cancelled, and is removed from the game if it leaves play.",
    "Guarded": "Enters play under the next such card of the encounter deck, which joins the "
    "staging area. You attach it once that guard has gone.",
    "Indestructible": "Damage stays on it but never destroys it.",
    "Mire": "In the staging area it gains a mire token as each refresh phase ends. "
    "With X tokens it sinks: it is discarded and earns no victory points.",
    "Peril": "Whoever reveals it deals with it alone. Nobody else may act or respond meanwhile.",
    "Permanent": "Stays with one hero for the whole campaign and cannot be discarded.",
    "Ranged": "May attack an enemy engaged with another player, or join that player's attack.",
    "Restricted": "A character holds at most 2 Restricted attachments.",
    "Secrecy": "Costs X less to play from your hand while your threat is 20 or less.",
    "Sentinel": "May defend another player who declares no defender.",
    "Surge": "Once this is staged, the same player reveals another encounter card.",
    "Toughness": "Each time it would take damage, subtract X from that damage.",
    "Victory": "Goes to the victory display when defeated or explored, "
    "and takes X off your score (lower is better).",
}

#: Explained wherever a card's wording holds the phrase.
TERMS = {
    "Immune": "Player cards cannot choose, move, damage or change it. "
    "You can still engage, attack and explore it in the normal way.",
    "Wizardry": "Happens when this location is explored, whether it is active or not.",
    "attacks at once": "An extra attack, with a shadow card. You may defend as usual.",
    "pursuit": "How far the Orcs have run. It is the progress each stage needs; at 30 you lose.",
    "Captive": "A hero held by the Orcs: in play, with no abilities, and controlled by nobody.",
    "blank": "A blank card loses its own abilities and keywords, but keeps traits and numbers.",
    "Fellowship resource": "A resource from the pool of the Fellowship hero.",
    "Valour": "Can be used only while your threat is 40 or more.",
    "side quest": "Waits in the staging area. The first player may pursue one in place of the "
    "main quest for a quest phase; once defeated it goes to the victory display.",
    "engagement cost": "An enemy engages a player whose threat has reached this number.",
}


def explain(keyword: str) -> str:
    """The meaning of a keyword as printed, such as "Archery 2"."""
    name, _, amount = keyword.partition(" ")
    return KEYWORDS[name].replace("X", amount or "X")


def printed_keywords(card: Printed) -> list[str]:
    """A card's keywords as a player reads them: "Peril", "Archery 2"."""
    found = [keyword.capitalize() for keyword in card.keywords]
    if card.guarded:
        found.append(f"Guarded ({card.guarded.replace('|', ' or ')})")
    for name in ("toughness", "archery", "doomed", "secrecy", "mire", "victory"):
        if amount := "X" if name in card.variable else getattr(card, name):
            found.append(f"{name.capitalize()} {amount}")
    return found
