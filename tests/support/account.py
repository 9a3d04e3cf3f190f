"""Getting into an account, with a browser and without."""

import re

from tests.support.widgets import press
from trainer.school.access import people
from trainer.school.accounts import admission, sign_in_slips, sign_ins
from trainer.school.accounts.sign_ins import Browser
from trainer.school.accounts.tickets import Purpose

PASSWORD = "green felt 77"


def new_browser(address="192.0.2.1"):
    return Browser(people.new_token(), address)


def give_password(db, person, password=PASSWORD):
    with db.writing() as sql:
        slip = sign_in_slips.new_sign_in_slip(sql, person, db.now())
    admission.use_sign_in_slip(db, new_browser(), slip.code, password)


def enter(db, browser, ticket, kept=False):
    return sign_ins.enter(db, Purpose.COOKIE, ticket, browser.token, kept=kept)


def set_up_path(server):
    return re.search(r"/account\?set-up=\S+", server.output)[0]


def choose_password(page, button, name=None, password=PASSWORD):
    """On the form for a slip or, with a name, for joining or setting up."""
    if name:
        page.get_by_label("Your full name").fill(name)
    page.get_by_label("Choose a password").fill(password)
    page.get_by_label("Type it again").fill(password)
    press(page, button)


def sign_in(page, name, password=PASSWORD):
    """On /account."""
    page.get_by_label("Name or username").fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    press(page, "Sign in")
