"""The kinds of answer, one module each. The pad has a script for each, by its `name`."""
