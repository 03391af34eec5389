"""Runs migrations on the connection, and in the transaction, that opened the database."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
