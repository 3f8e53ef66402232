"""Give each game its minutes."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    empty = sa.text(f"X'{b'{}'.hex()}'")
    op.add_column(
        "games", sa.Column("minutes", sa.LargeBinary, nullable=False, server_default=empty)
    )
