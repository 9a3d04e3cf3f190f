"""Sealing a question, so that a device can hold it in the school's place and hand it back.

The key is the run's seed, which never leaves the school.
"""

import hmac
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime

from trainer.errors import RefusedError
from trainer.quiz.run import Run


@dataclass(frozen=True)
class Unsealed:
    question_text: str
    dealt_at: datetime
    signature: str
    is_unique: bool  # an earlier release sealed a deal's equal questions alike


def seal(run: Run, question_text: str, dealt_at: datetime) -> str:
    contents = f"{int(dealt_at.timestamp() * 1000)}.{secrets.token_hex(4)} {question_text}"
    return f"{_signature(run, contents)} {contents}"


def unseal(run: Run, sealed: str) -> Unsealed:
    signature, _, contents = sealed.partition(" ")
    if not hmac.compare_digest(signature.encode(), _signature(run, contents).encode()):
        raise RefusedError("Its question is not one that this school dealt.")
    stamp, _, question_text = contents.partition(" ")
    millis, _, serial = stamp.partition(".")
    dealt_at = datetime.fromtimestamp(int(millis) / 1000, UTC)
    return Unsealed(question_text, dealt_at, signature, bool(serial))


def _signature(run: Run, contents: str) -> str:
    return hmac.digest(str(run.seed).encode(), contents.encode(), "sha256")[:16].hex()
