"""The pictures. One SVG unit is a hundredth of an inch, and the light is in the north-west."""
