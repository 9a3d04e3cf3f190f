"""The kinds of answer, one module each. The pad has a script of the same name for each."""
