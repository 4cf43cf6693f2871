"""The skyline behind the staging area. Its colours are in tableau.css."""

from hornburg.ui import Html, fmt

#: Far and near outlines, on a canvas of 400 by 100.
_SKYLINES = {
    "the-uruk-hai": (
        "M0 62l28-16 18 9 30-24 26 20 20-8 34 20 40-14 30 8 36-26 22 16 26-10 38 22 52-12V100H0z",
        "M0 80q60-16 130-4t140-2 130 2v24H0z",
    ),
    "helms-deep": (
        "M0 20l40 22 26-28 44 40 50 14 60-6 44-34 30 14 44-36 62 30v64H0z",
        "M0 76h12v-5h10v5h12v-5h10v5h12v-5h10v5h12v-5h10v5h12v-5h10v5h12v-5h10v5h12v-5h10v5h12v-5"
        "h10v5h12v-5h10v5h12v-5h10v5h12v-5h10v5h12v-5h10v5h20V52h-4v-9h7v4h6v-4h6V26h-3v-8h6v3h5v-3"
        "h6v3h5v-3h6v8h-3v17h6v4h6v-4h7v9h-4v24h64v24H0z",
    ),
    "the-road-to-isengard": (
        "M0 44l36-26 34 30 30-14 50 30 80 4 50-22 30-30 40 26 50-20v78H0z",
        "M0 70q10-18 22-6 10-20 24-4 14-14 24 4 14-10 22 10l100 6 8-14 3-44-4-18 7 11 2-13 3 13h2"
        "l3-13 2 13 7-11-4 18 3 44 8 14 90-4q10-18 22-8 12-18 26-2 14-12 30 2v32H0z",
    ),
    "the-passage-of-the-marshes": (
        "M0 66l60-6 50 4 70-12 30-18 10 6 12-6 34 22 30-12 40 10 64-22v68H0z",
        "M0 84h20l2-20 3 20h4l5-26v26h60l3-14 2 14h5l4-22v22h120l2-16 3 16h70l-2-24 6 24h4l5-30v30"
        "h40l4-18v18h40v16H0z",
    ),
    "journey-to-the-cross-roads": (
        "M0 70l70-10 60 2 50-22 26 10 40-34 24 18 30-26 36 24 24-16 40 14v70H0z",
        "M0 80l10-34 10 34 8-46 12 46 8-26 8 28q90-12 180 0l60-2 8-30 10 30 10-48 12 48 10-34 12 34"
        " 12-42 12 42 18-20v40H0z",
    ),
    "shelobs-lair": (
        "M0 30l30 20 30-34 40 44 50 10 50-6 30-20V22l4-12 4 12v26l30 10 40-44 30 24 62-30v92H0z",
        "M0 0h400v100H0zM24 100l10-52 14 14 16-44 14 20 18-30 12 22 30-24h130l20 26 16-22 16 34 18"
        "-18 14 40 12-12 14 46z",
    ),
}


def scenery(scenario: str) -> Html:
    return fmt(
        '<svg viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">'
        '<path class="far" d="{}"/><path class="near" fill-rule="evenodd" d="{}"/></svg>',
        *_SKYLINES[scenario],
    )
