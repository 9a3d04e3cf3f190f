"""Accounts are linked to identities at an OpenID Connect provider."""

import sqlalchemy as sa
from alembic import op

revision = "0029"
down_revision = "0028"


def upgrade() -> None:
    op.create_table(
        "sign_on_links",
        sa.Column("person_id", sa.Integer, _person("sign_on_links"), nullable=False),
        sa.Column("issuer", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("known_as", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="sign_on_links_key"),
        sa.UniqueConstraint("issuer", "subject", name="sign_on_links_one_issuer_subject"),
    )
    op.create_table(
        "sign_on_trips",
        sa.Column("secret_hash", sa.String, nullable=False),
        sa.Column("errand", sa.String, nullable=False),
        sa.Column("person_id", sa.Integer, _person("sign_on_trips")),
        sa.Column("class_code", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("keeps_practice", sa.Boolean, nullable=False),
        sa.Column("on_own_device", sa.Boolean, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("secret_hash", name="sign_on_trips_key"),
    )
    op.create_index("sign_on_trips_by_person_id", "sign_on_trips", ["person_id"])


def _person(table: str) -> sa.ForeignKey:
    return sa.ForeignKey("people.id", name=f"{table}_person_id_link", ondelete="CASCADE")
