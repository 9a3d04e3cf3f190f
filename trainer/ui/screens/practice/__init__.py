"""The practice page's panel of settings, with its worksheet and its link."""
