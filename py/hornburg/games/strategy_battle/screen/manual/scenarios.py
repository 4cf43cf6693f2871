"""Each scenario: a paragraph on how it is won, then one for each of its own rules."""

SCENARIOS = {
    "rampage-over-rohan": (
        "Evil wins if three of the five houses are on fire when turn 10 ends. Otherwise Good does."
        "\n\nA Dunlending who ends his move touching a house sets it alight on a 5+, or a 4+ with "
        "a Flaming Brand.\n\nA man of Rohan who ends his move touching a burning house may fight "
        "the fire. A 6 puts it out, but after a 1 it can never be put out.\n\nFrom turn 4, one who "
        "ends his move touching the middle house while it is whole rings its bell. For that turn "
        "all of Rohan fights as if under a banner."
    ),
    "the-prince-of-rohan": (
        "Good wins by destroying five of the seven tents and bringing down the banner, but only "
        "draws if Théodred is dead. Evil wins by killing ten of the thirteen riders first.\n\nThe "
        'sides take turns to pitch the tents, Evil first, 8" apart and 6" from any edge. A rider '
        "who touches a tent in the End Phase destroys it.\n\nEach turn up to 2D3 sleepers come out "
        "of the tents, two to a tent at most, and may move and charge at once.\n\nIt is night: "
        'nobody sees beyond 12", and shots have +1 To Wound.'
    ),
    "the-fords-of-isen": (
        "After turn 12, the side with more of five objectives wins: Théodred alive or dead; "
        "Elfhelm alive or dead; more models on the ford; three of Evil’s four Heroes slain or not; "
        'and twelve of Evil’s models within 12" of the eastern edge or not.\n\nThe river is deep '
        "water everywhere but at the ford.\n\nThéodred’s Doom: while he is unengaged, any enemy "
        "who can charge him has to. Failed Strikes at him are rolled again.\n\nIn each End Phase "
        "Good adds a die to the turn’s number. Once that makes 8, Elfhelm’s riders come on from "
        "the east in the next turn."
    ),
    "ambush-at-night": (
        "A side wins by cutting the other down to a quarter of its number, once both Hobbits are "
        "off the table. If either Hobbit dies, Good can only draw.\n\nEvil cannot move on the "
        'first turn. It is night: nobody sees beyond 12", and shots have +1 To Wound.\n\nThe '
        'Hobbits lie bound, and crawl 1" a turn through their enemies. After each move a 6 cuts '
        "the bonds, or a 5 if the other is free and touching. They escape by the northern edge."
        '\n\nGrishnákh, wounded, crawls 3" a turn. He alone may charge the Hobbits.'
    ),
    "warg-attack": (
        "Evil wins by killing any three of Good’s Heroes within twelve turns. Otherwise Good "
        "does.\n\nEvil has Priority on the first turn, when Good may declare no Heroic Action. "
        "Evil’s cavalry has +1 Fight Value whenever it charges.\n\nHáma starts Prone, with one "
        "point of Might. Gimli rides behind Legolas.\n\nAfter a side has moved, each of its absent "
        "models may come on with a 3+: Good from the east and Evil from the west."
    ),
    "walls-of-helms-deep": (
        'Evil wins by setting off a Demolition Charge within 1" of the culvert. Good wins by '
        "killing 35 models first.\n\nSlain Uruk-hai Warriors come back at the tops of the ladders "
        "after Evil has moved, and may charge at once. Berserkers and Captains stay dead.\n\nEvil "
        "has +1 on the Detonation table, so no charge is a dud.\n\nEach of Good’s Heroes serves "
        "his Warriors as a banner."
    ),
    "ride-out-from-helms-deep": (
        "The battle goes on until one side is wiped out.\n\nCavalry has +1 Strength in a turn when "
        "it charges.\n\nOnce in the game, as a Move Phase begins, Good may sound the horn of Helm "
        "Hammerhand. Its cavalry causes Terror for that turn."
    ),
    "eomers-return": (
        "Good wins by killing 25 of the 33 Uruk-hai, and Evil by killing both Éomer and Gandalf. "
        "If both are done in one turn it is a draw.\n\nRohan’s cavalry has +1 Strength in a turn "
        "when it charges, and Éomer’s Heroic Combat is always free.\n\nOnce in the game, while "
        "Gandalf lives, Good may look to the sun as it starts to move. For that turn, enemies "
        "fighting cavalry that has charged take -1 on their duel dice."
    ),
    "siege-of-helms-deep": (
        "The side with more of seven objectives wins: Théoden; Éomer; the Deeping Wall; more "
        "models wholly in the Hornburg; more wholly on the causeway; most of the eight Heroes of "
        "the garrison; and three of the five Uruk-hai Captains. While moving, either side may "
        'propose from the menu to stop and count them.\n\nA charge that goes off within 3" of the '
        "culvert blows away twelve inches of the wall. Anyone on them takes a Strength 9 hit and "
        'falls.\n\nFrom turn 8, a Hero who has a horse may take it when within 6" of the great '
        "gate.\n\nOn turn 10 Éomer and Gandalf bring the Relief Force on by the eastern half of "
        "the southern edge, and it may charge at once."
    ),
    "paths-of-the-druadan": (
        "Good wins once nine of the seventeen Rohirrim have left by the southern edge, but only "
        "draws if Théoden is dead. Evil wins by preventing it.\n\nThe Woses know every path, so "
        "woods do not slow Rohan’s cavalry.\n\nEvil cannot move on the first turn."
    ),
    "ride-of-the-rohirrim": (
        "After turn 10, the side with more of five objectives wins: Gothmog’s army Broken or not; "
        "four of Rohan’s seven Heroes alive or not; Gothmog; the Royal Mûmak and one other slain "
        'or not; and ten of Good’s models within 10" of the southern edge as any turn begins.\n\n'
        "The Mûmakil come on from the east on turn 3. Gothmog’s army and the Haradrim are Broken "
        "separately.\n\nWhile Théoden is on the table, Rohan’s cavalry has +1 Fight Value and +1 "
        "Strength when it charges, and one rider a turn may declare a Heroic Combat for nothing."
        "\n\nGood never fails a Courage test. When a named Hero of Evil dies, "
        "two of Rohan’s Heroes "
        "each regain a point of Might."
    ),
}
