"""Alembic's entry point. `migrating.py` supplies the connection, and a check on each step."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
