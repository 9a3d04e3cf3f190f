"""Signing in through an OpenID Connect provider."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, String, Table, UniqueConstraint

from trainer.school.storage.tables.base import Moment, belongs_to, metadata
from trainer.school.storage.tables.people import people

links = Table(
    "sign_on_links",
    metadata,
    belongs_to("person_id", "people", key=True),
    Column("issuer", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("known_as", String, nullable=False),  # shown to the owner, and never matched
    UniqueConstraint("issuer", "subject"),
)

# Browsers that are away at the provider, and what each went for.
trips = Table(
    "sign_on_trips",
    metadata,
    Column("secret_hash", String, primary_key=True),
    Column("errand", String, nullable=False),
    Column("person_id", ForeignKey(people.c.id, ondelete="CASCADE")),  # the account to link
    Column("class_code", String, nullable=False),
    Column("name", String, nullable=False),
    Column("keeps_practice", Boolean, nullable=False),
    Column("on_own_device", Boolean, nullable=False),
    Column("expires_at", Moment, nullable=False),
    Index(None, "person_id"),
)
