"""Results outlast a change in a qualification's hours, or in who must hold it."""

import sqlalchemy as sa
from alembic import op

revision = "0028"
down_revision = "0027"


def upgrade() -> None:
    op.add_column("entries", sa.Column("needed", sa.Integer))
    table, owners = "former_holders", {"qualification_id": "qualifications", "class_id": "classes"}
    op.create_table(
        table,
        *(sa.Column(name, sa.Integer(), nullable=False) for name in owners),
        *(
            sa.ForeignKeyConstraint(
                [name], [f"{owner}.id"], name=op.f(f"{table}_{name}_link"), ondelete="CASCADE"
            )
            for name, owner in owners.items()
        ),
        sa.PrimaryKeyConstraint(*owners, name=op.f(f"{table}_key")),
    )
