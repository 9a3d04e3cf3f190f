"""Keeping dealers qualified: changes of the rules, passes that lapse, and the scorecard."""
