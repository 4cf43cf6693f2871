"""What a link leaves out. The work is in `battles`, which is imported only when it is needed."""

from hornburg.kernel import Json


def abridge(state: Json) -> Json:
    if "own_setting" not in state:
        return state
    from hornburg.games.strategy_battle.rules.abridging.battles import shortened

    return shortened(state)


def unabridge(state: Json) -> Json:
    if not isinstance(state.get("own_setting"), str):
        return state
    from hornburg.games.strategy_battle.rules.abridging.battles import whole

    return whole(state)
