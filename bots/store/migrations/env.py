"""Alembic runs this file. The connection and its transaction belong to the caller of `upgrade`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
