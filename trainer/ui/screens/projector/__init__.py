"""One large question, for a class to call out or to answer on its phones."""
