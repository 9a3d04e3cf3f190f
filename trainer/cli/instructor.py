"""`craps-trainer instructor`."""

from typing import TYPE_CHECKING, Annotated

import typer

from trainer.dates import with_year

if TYPE_CHECKING:
    from trainer.school.accounts.sign_in_slips import SignInSlip

instructor = typer.Typer(help="Add, reset or delete an instructor.", rich_markup_mode=None)

Name = Annotated[str, typer.Argument(help='In quotes if it has a space: "First Last".')]


@instructor.command()
def add(name: Name) -> None:
    """Make an instructor, and print the code with which they choose a password."""
    from trainer.school.accounts.colleagues import add_instructor
    from trainer.school.storage.upgrade import open_database

    _print_slip(add_instructor(open_database(), name), "is now an instructor")


@instructor.command()
def reset(name: Name) -> None:
    """End an instructor's password and sign-ins, and print a code for choosing a new one."""
    from trainer.school.accounts.operator import reset_instructor
    from trainer.school.storage.upgrade import open_database

    _print_slip(reset_instructor(open_database(), name), "is signed out, and has no password")


@instructor.command()
def delete(
    name: Name, yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False
) -> None:
    """Delete an instructor, with their own practice and saved houses."""
    from trainer.school.accounts.operator import delete_instructor
    from trainer.school.storage.upgrade import open_database

    if yes or typer.confirm(f"Delete {name}, their practice and their saved houses?", abort=True):
        delete_instructor(open_database(), name)
        print(f"{name} is deleted.")


def _print_slip(slip: "SignInSlip", news: str) -> None:
    print(f"{slip.person.name} {news}. Their username is {slip.person.username}.")
    print(f"To choose a password, open Sign in in the trainer and enter the code {slip.code}")
    until = with_year(slip.expires_at)
    print(f"or add {slip.path} to its address. It works once, until {until}.")
