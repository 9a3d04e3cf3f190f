"""Reading what players say: words into tokens, tokens into clauses, clauses into requests."""
