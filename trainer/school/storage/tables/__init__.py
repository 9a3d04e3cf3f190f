"""The schema. Each module holds the tables of one subject."""
