"""Printed data: profiles, forces, boards and the wording of rules. Lengths are 1/100 inch."""
