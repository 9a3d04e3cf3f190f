"""The parts that screens are made of, and the routes behind them."""
