"""What is printed on the board, the cards, the dice and the tiles."""
