"""Sealing a question, so that a device can hold it in the school's place and hand it back.

The key is the run's seed, which never leaves the school.
"""

import hmac
from datetime import UTC, datetime

from trainer.errors import RefusedError
from trainer.quiz.run import Run


def seal(run: Run, question_text: str, dealt_at: datetime) -> str:
    contents = f"{int(dealt_at.timestamp() * 1000)} {question_text}"
    return f"{_signature(run, contents)} {contents}"


def unseal(run: Run, sealed: str) -> tuple[str, datetime]:
    """The question's stored text, and when it was dealt."""
    signature, _, contents = sealed.partition(" ")
    if not hmac.compare_digest(signature.encode(), _signature(run, contents).encode()):
        raise RefusedError("Its question is not one that this school dealt.")
    millis, _, question_text = contents.partition(" ")
    return question_text, datetime.fromtimestamp(int(millis) / 1000, UTC)


def _signature(run: Run, contents: str) -> str:
    return hmac.digest(str(run.seed).encode(), contents.encode(), "sha256")[:16].hex()
