OPTIONS = [{"players": 2, "mode": "easy"}]
