"""The parts of the Houses page. None is a fragment or a callback, so the page guards them all."""
