"""Alembic's entry point. `trainer.school.upgrade` supplies the connection and its transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
