"""The contract suite plays the opening of each battle. `test_soak` plays them out."""

TURN_LIMITS = {
    "rampage-over-rohan": 2,
    "the-prince-of-rohan": 4,
    "the-fords-of-isen": 2,
    "ambush-at-night": 3,
    "warg-attack": 3,
    "walls-of-helms-deep": 2,
    "ride-out-from-helms-deep": 3,
    "eomers-return": 3,
    "siege-of-helms-deep": 2,
    "paths-of-the-druadan": 2,
    "ride-of-the-rohirrim": 3,
    "domination": 1,
    "to-the-death": 1,
    "hold-ground": 1,
    "destroy-the-supplies": 1,
    "reconnoitre": 1,
    "fog-of-war": 1,
}
