"""A roll as one question: the work that is due, the log of what the dealer did, and its grade."""
