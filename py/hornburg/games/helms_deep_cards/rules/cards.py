"""The 54 cards. A card is its rank and suit, as in "10H", or the name of a joker."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"H": "♥", "D": "♦", "S": "♠", "C": "♣"}

GANDALF = "gandalf"
SARUMAN = "saruman"

HEARTS = tuple(f"{rank}H" for rank in RANKS)
DIAMONDS = (*(f"{rank}D" for rank in RANKS), GANDALF)
BLACK_CARDS = (*(f"{rank}{suit}" for suit in "SC" for rank in RANKS), SARUMAN)

_ACES_HIGH = {f"{rank}{suit}": value for value, rank in enumerate(RANKS, 2) for suit in SUITS}

#: Each card's value, by the `aces` option. Jokers are never compared.
VALUES = {"high": _ACES_HIGH, "low": _ACES_HIGH | {f"A{suit}": 1 for suit in SUITS}}

NAMES = {card: card[:-1] + SUITS[card[-1]] for card in _ACES_HIGH} | {
    GANDALF: "Gandalf",
    SARUMAN: "Saruman",
}
