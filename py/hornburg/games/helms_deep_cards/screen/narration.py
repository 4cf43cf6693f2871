"""Events and endings in words."""

from hornburg.games.helms_deep_cards.rules.cards import NAMES
from hornburg.kernel import Json

ENDINGS = {
    "assault-destroyed": "The last attacker has fallen. Helm’s Deep stands.",
    "archers-destroyed": "The last archer has fallen. Helm’s Deep is taken.",
    "both-destroyed": "The last archer and the last attacker fell together.",
    "stalemate": "Neither side can strike another blow, so the fortress holds.",
}

_PLAIN = {
    "hold": "Red holds fire.",
    "no-shot": "No archer can shoot, so Red’s turn passes.",
    "no-attack": "No attacker outranks a target, so Black’s turn passes.",
    "spies": "The spies slip into two gaps in the outer wall.",
    "breach": "A breach! Black can now reach the archers.",
}


def narrate(event: Json) -> str:
    kind, data = event["kind"], event["data"]
    cards = [NAMES[it] for it in data if it in NAMES]
    match kind:
        case "shot":
            return f"{cards[0]} shoots {cards[1]}" + (
                ", its equal, and both fall." if data[4] else "."
            )
        case "crumbled":
            return f"{cards[0]} breaks down {cards[1]}."
        case "held":
            return f"{cards[1]} holds against {cards[0]}, and stays face up."
        case "slain":
            return f"{cards[0]} slays the archer {cards[1]}."
        case "turned":
            return f"The hidden card is {cards[0]}."
        case "archer" if data[0] != "gandalf" and event["at"]:
            return f"{cards[0]} takes up the bow."
        case "attacker" if data[0] != "saruman" and event["at"]:
            return f"{cards[0]} joins the assault."
        case "gandalf":
            return f"Gandalf rides in, and sweeps away {', '.join(cards) or 'nobody'}."
        case "saruman":
            return f"Saruman’s fire takes {', '.join(cards) or 'nobody'}."
    return _PLAIN.get(kind, "")
