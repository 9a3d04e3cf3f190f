"""Pages of the casino's manual, their wordings, and signatures."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    _create("manual_pages", {}, retired=sa.Boolean())
    _create(
        "wordings",
        {"page_id": "manual_pages"},
        title=sa.String(),
        text=sa.Text(),
        written_by=sa.String(),
        written_at=sa.BigInteger(),
    )
    _create(
        "signatures",
        {"person_id": "people", "wording_id": "wordings"},
        signed_as=sa.String(),
        signed_at=sa.BigInteger(),
    )


def _create(table: str, owners: dict[str, str], **columns: sa.types.TypeEngine[Any]) -> None:
    op.create_table(
        table,
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("id", *owners)),
        *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
        *(
            sa.ForeignKeyConstraint(
                [name], [f"{owner}.id"], name=op.f(f"{table}_{name}_link"), ondelete="CASCADE"
            )
            for name, owner in owners.items()
        ),
        sa.PrimaryKeyConstraint("id", name=op.f(f"{table}_key")),
        sqlite_autoincrement=True,
    )
    for name in owners:
        op.create_index(op.f(f"{table}_by_{name}"), table, [name])
