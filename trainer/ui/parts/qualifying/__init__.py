"""A rule change's notice and a person's qualifications, for trainee and instructor alike."""

from pathlib import Path

STYLE = Path(__file__).with_name("qualifying.css")
