"""The course as other screens show it."""
