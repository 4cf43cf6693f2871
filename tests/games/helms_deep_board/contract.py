"""More option sets for the contract suite: both variants at once, and a user's mission."""

from hornburg.games.helms_deep_board.rules.mission import built_in, to_json

OPTIONS = [
    {"new_battle_plans": True, "advance": True},
    {"mission": to_json(built_in("fight-for-the-gates")), "advance": True},
    {"mission": to_json(built_in("battle-of-the-hornburg")), "new_battle_plans": True},
]
