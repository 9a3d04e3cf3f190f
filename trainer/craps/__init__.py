"""The rules engine: money, dice, bets, house rules, settlement and the table."""
