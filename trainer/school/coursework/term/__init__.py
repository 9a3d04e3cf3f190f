"""A whole term: its plan, its holidays, and extra work for those who fall behind."""
