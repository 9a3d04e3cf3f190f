"""The page that deals a game: choosing a table, and opening its run."""
