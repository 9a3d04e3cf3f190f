"""Identities that come from meaning, and so last from one release to the next."""

import hashlib
import json


def identity_of(**facts: object) -> str:
    """Hash facts to a short name. An empty one is left out, so adding a new one moves nothing.

    >>> identity_of(drill="horn") == identity_of(numbers=(), drill="horn", level=None)
    True
    """
    told = {name: fact for name, fact in facts.items() if fact}
    return hashlib.sha256(json.dumps(told, sort_keys=True).encode()).hexdigest()[:20]
