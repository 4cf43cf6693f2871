"""How long events stay on show before play goes on by itself, and what they sound like."""

from hornburg.games.war_of_the_ring.rules.events import (
    ActionDiceRolled,
    BattleBegan,
    BattleEnded,
    Captured,
    CardPlayed,
    CardRolled,
    CombatCardSealed,
    CombatCardShown,
    CombatRolled,
    CompanionFell,
    CorruptionChanged,
    DieChanged,
    DieRerolled,
    Discarded,
    Drew,
    Eliminated,
    EliteReduced,
    ElvenRingUsed,
    EnteredMordor,
    EnteredPlay,
    FellowshipDeclared,
    FellowshipDriven,
    FellowshipHid,
    FellowshipMoved,
    FellowshipRevealed,
    HuntRolled,
    KingChallenged,
    LeadersRerolled,
    Marched,
    NationAdvanced,
    Passed,
    Recruited,
    RegularPromoted,
    Retreated,
    Separated,
    TileDrawn,
    TokenUsed,
    Travelled,
)

#: The kinds of event that may have a cutscene.
GREAT_MOMENTS = (
    *(Captured, CardPlayed, CompanionFell, Eliminated),
    *(EnteredMordor, EnteredPlay, FellowshipRevealed, TileDrawn),
)
#: Milliseconds. Whatever is missing is drawn together with what follows it.
PAUSES: dict[type, int] = {
    CardPlayed: 2600,
    TileDrawn: 2000,
    KingChallenged: 2000,
    CombatCardShown: 1900,
    BattleEnded: 1700,
    **dict.fromkeys((CombatRolled, HuntRolled, CardRolled, EnteredPlay, EnteredMordor), 1500),
    **dict.fromkeys(
        (
            BattleBegan,
            LeadersRerolled,
            FellowshipRevealed,
            FellowshipDeclared,
            CompanionFell,
            FellowshipMoved,
        ),
        1100,
    ),
    **dict.fromkeys(
        (Marched, Retreated, Travelled, Separated, FellowshipDriven, ActionDiceRolled), 850
    ),
    **dict.fromkeys(
        (Recruited, RegularPromoted, NationAdvanced, FellowshipHid, CorruptionChanged, DieChanged),
        700,
    ),
    **dict.fromkeys((DieRerolled, TokenUsed), 850),
    **dict.fromkeys((Eliminated, EliteReduced, Passed), 450),
}
SOUNDS: dict[str, tuple[type, ...]] = {
    "crash": (Captured,),
    "magic": (TileDrawn, EnteredPlay, EnteredMordor, ElvenRingUsed),
    "horn": (BattleBegan,),
    "dice": (ActionDiceRolled, DieRerolled, CombatRolled, LeadersRerolled, HuntRolled, CardRolled),
    "hit": (Eliminated, EliteReduced, CompanionFell),
    "card": (CardPlayed, Drew, Discarded, CombatCardSealed),
    "move": (
        Marched,
        Retreated,
        Travelled,
        Recruited,
        NationAdvanced,
        FellowshipMoved,
        FellowshipDeclared,
    ),
}
