"""The initial schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("house", sa.String(), nullable=True),
        sa.Column("pars", sa.Text(), nullable=False),
        sa.Column("pass_mark", sa.Integer(), nullable=True),
        sa.Column("joinable", sa.Boolean(), nullable=False),
        sa.Column("archived", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("classes_key")),
        sa.UniqueConstraint("code", name=op.f("classes_one_code")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "guesses",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("counter", sa.String(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("guesses_key")),
    )
    op.create_index(
        op.f("guesses_by_counter_made_at"), "guesses", ["counter", "made_at"], unique=False
    )
    op.create_table(
        "people",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("house", sa.String(), nullable=True),
        sa.Column("username", sa.String(), nullable=True),
        sa.Column("password_hash", sa.String(), nullable=True),
        sa.Column("student_id", sa.String(), nullable=True),
        sa.Column("simulated", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("people_key")),
        sa.UniqueConstraint("username", name=op.f("people_one_username")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rulebooks",
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("fingerprint", name=op.f("rulebooks_key")),
    )
    op.create_table(
        "switches",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("is_on", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("switches_key")),
    )
    op.create_table(
        "assignments",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("plan", sa.Text(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("assignments_class_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("assignments_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("assignments_by_class_id"), "assignments", ["class_id"], unique=False)
    op.create_table(
        "enrolments",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("enrolments_class_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("enrolments_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "person_id", name=op.f("enrolments_key")),
    )
    op.create_index(op.f("enrolments_by_person_id"), "enrolments", ["person_id"], unique=False)
    op.create_table(
        "exams",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("blueprint", sa.Text(), nullable=False),
        sa.Column("rulebook", sa.String(), nullable=False),
        sa.Column("form", sa.String(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("pass_mark", sa.Integer(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("exams_class_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["rulebook"], ["rulebooks.fingerprint"], name=op.f("exams_rulebook_link")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("exams_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("exams_by_class_id"), "exams", ["class_id"], unique=False)
    op.create_table(
        "lessons_read",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("unit", sa.String(), nullable=False),
        sa.Column("read_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("lessons_read_person_id_link"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("person_id", "unit", name=op.f("lessons_read_key")),
    )
    op.create_table(
        "own_houses",
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rulebook", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["people.id"], name=op.f("own_houses_owner_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["rulebook"], ["rulebooks.fingerprint"], name=op.f("own_houses_rulebook_link")
        ),
        sa.PrimaryKeyConstraint("owner_id", "name", name=op.f("own_houses_key")),
    )
    op.create_table(
        "quarters",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("starts_at", sa.BigInteger(), nullable=False),
        sa.Column("answers", sa.Integer(), nullable=False),
        sa.Column("right", sa.Integer(), nullable=False),
        sa.Column("timed", sa.Integer(), nullable=False),
        sa.Column("millis", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("quarters_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "starts_at", name=op.f("quarters_key")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("drill", sa.String(), nullable=False),
        sa.Column("strength", sa.Double(), nullable=False),
        sa.Column("answers", sa.Integer(), nullable=False),
        sa.Column("last_seen", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("ratings_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "drill", name=op.f("ratings_key")),
    )
    op.create_table(
        "recent_work",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("drill", sa.String(), nullable=False),
        sa.Column("answers", sa.Integer(), nullable=False),
        sa.Column("right", sa.Integer(), nullable=False),
        sa.Column("timed", sa.Integer(), nullable=False),
        sa.Column("median_millis", sa.Integer(), nullable=True),
        sa.Column("slips", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("recent_work_person_id_link"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("person_id", "drill", name=op.f("recent_work_key")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("plan", sa.Text(), nullable=False),
        sa.Column("likeness", sa.String(), nullable=False),
        sa.Column("rulebook", sa.String(), nullable=False),
        sa.Column("seed", sa.BigInteger(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=True),
        sa.Column("answered", sa.Integer(), nullable=False),
        sa.Column("right", sa.Integer(), nullable=False),
        sa.Column("hinted", sa.Integer(), nullable=False),
        sa.Column("correcting", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("touched_at", sa.BigInteger(), nullable=False),
        sa.Column("ends_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("runs_person_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["rulebook"], ["rulebooks.fingerprint"], name=op.f("runs_rulebook_link")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("runs_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("runs_by_person_id_likeness"), "runs", ["person_id", "likeness"], unique=False
    )
    op.create_index(op.f("runs_by_person_id_mode"), "runs", ["person_id", "mode"], unique=False)
    op.create_table(
        "shared_houses",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("saved_by", sa.Integer(), nullable=True),
        sa.Column("rulebook", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["rulebook"], ["rulebooks.fingerprint"], name=op.f("shared_houses_rulebook_link")
        ),
        sa.ForeignKeyConstraint(
            ["saved_by"],
            ["people.id"],
            name=op.f("shared_houses_saved_by_link"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("name", name=op.f("shared_houses_key")),
    )
    op.create_table(
        "sign_ins",
        sa.Column("token_hash", sa.String(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("sign_ins_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_hash", name=op.f("sign_ins_key")),
    )
    op.create_index(op.f("sign_ins_by_person_id"), "sign_ins", ["person_id"], unique=False)
    op.create_table(
        "table_tests",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("passed", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("signed_by", sa.String(), nullable=False),
        sa.Column("signed_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("table_tests_class_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"],
            ["people.id"],
            name=op.f("table_tests_person_id_link"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("table_tests_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("table_tests_by_class_id"), "table_tests", ["class_id"], unique=False)
    op.create_index(op.f("table_tests_by_person_id"), "table_tests", ["person_id"], unique=False)
    op.create_table(
        "teaching",
        sa.Column("class_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name=op.f("teaching_class_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("teaching_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("class_id", "person_id", name=op.f("teaching_key")),
    )
    op.create_index(op.f("teaching_by_person_id"), "teaching", ["person_id"], unique=False)
    op.create_table(
        "tickets",
        sa.Column("secret_hash", sa.String(), nullable=False),
        sa.Column("purpose", sa.String(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=True),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("tickets_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("secret_hash", name=op.f("tickets_key")),
    )
    op.create_index(op.f("tickets_by_person_id"), "tickets", ["person_id"], unique=False)
    op.create_table(
        "allowances",
        sa.Column("exam_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("extra_minutes", sa.Integer(), nullable=False),
        sa.Column("sittings", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["exam_id"], ["exams.id"], name=op.f("allowances_exam_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("allowances_person_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("exam_id", "person_id", name=op.f("allowances_key")),
    )
    op.create_table(
        "attempts",
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("mode", sa.String(), nullable=False),
        sa.Column("drill", sa.String(), nullable=False),
        sa.Column("tier", sa.Integer(), nullable=False),
        sa.Column("form", sa.String(), nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("typed", sa.Text(), nullable=False),
        sa.Column("right", sa.Boolean(), nullable=False),
        sa.Column("hinted", sa.Boolean(), nullable=False),
        sa.Column("millis", sa.Integer(), nullable=True),
        sa.Column("slip", sa.String(), nullable=True),
        sa.Column("mispaid", sa.BigInteger(), nullable=False),
        sa.Column("answered_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("attempts_person_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name=op.f("attempts_run_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", "number", name=op.f("attempts_key")),
    )
    op.create_index(
        "attempts_by_skill",
        "attempts",
        ["person_id", "drill", "answered_at", "right", "millis", "slip", "mode"],
        unique=False,
    )
    op.create_index("attempts_by_time", "attempts", ["person_id", "answered_at"], unique=False)
    op.create_index(
        "hinted_attempts",
        "attempts",
        ["run_id"],
        unique=False,
        sqlite_where=sa.text("hinted = 1"),
        postgresql_where=sa.text("hinted"),
    )
    op.create_table(
        "goes",
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("assignment_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["assignment_id"],
            ["assignments.id"],
            name=op.f("goes_assignment_id_link"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name=op.f("goes_run_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", name=op.f("goes_key")),
    )
    op.create_index(op.f("goes_by_assignment_id"), "goes", ["assignment_id"], unique=False)
    op.create_table(
        "overrides",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("mark", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("signed_by", sa.String(), nullable=False),
        sa.Column("signed_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name=op.f("overrides_run_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("overrides_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("overrides_by_run_id"), "overrides", ["run_id"], unique=False)
    op.create_table(
        "questions",
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("question", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name=op.f("questions_run_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", "number", name=op.f("questions_key")),
    )
    op.create_table(
        "reviews",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("rulebook", sa.String(), nullable=False),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("drill", sa.String(), nullable=False),
        sa.Column("mended", sa.Boolean(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("reviews_person_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name=op.f("reviews_run_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("person_id", "rulebook", "fingerprint", name=op.f("reviews_key")),
    )
    op.create_index(op.f("reviews_by_run_id"), "reviews", ["run_id"], unique=False)
    op.create_table(
        "sittings",
        sa.Column("run_id", sa.Integer(), nullable=False),
        sa.Column("exam_id", sa.Integer(), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("extra_minutes", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["exam_id"], ["exams.id"], name=op.f("sittings_exam_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=op.f("sittings_person_id_link"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["run_id"], ["runs.id"], name=op.f("sittings_run_id_link"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("run_id", name=op.f("sittings_key")),
        sa.UniqueConstraint(
            "exam_id", "person_id", "number", name=op.f("sittings_one_exam_id_person_id_number")
        ),
    )
    op.create_index(op.f("sittings_by_person_id"), "sittings", ["person_id"], unique=False)
