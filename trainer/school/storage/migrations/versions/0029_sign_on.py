"""Accounts are linked to identities at an OpenID Connect provider."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    op.create_table(
        "sign_on_links",
        sa.Column("person_id", sa.Integer, _person(), primary_key=True),
        sa.Column("issuer", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("known_as", sa.String, nullable=False),
        sa.UniqueConstraint("issuer", "subject"),
    )
    op.create_table(
        "sign_on_trips",
        sa.Column("secret_hash", sa.String, primary_key=True),
        sa.Column("errand", sa.String, nullable=False),
        sa.Column("person_id", sa.Integer, _person()),
        sa.Column("class_code", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("keeps_practice", sa.Boolean, nullable=False),
        sa.Column("on_own_device", sa.Boolean, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_index("sign_on_trips_by_person_id", "sign_on_trips", ["person_id"])


def _person() -> sa.ForeignKey:
    return sa.ForeignKey("people.id", ondelete="CASCADE")
