"""The castle, the figures and the die, as SVG. The table, the editor and the rules share them."""
