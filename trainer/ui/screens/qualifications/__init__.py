"""The qualifications page: who holds what, each person's record, and the forms behind them."""
