"""Remembering slow results that a whole class may ask for at the same moment."""

import threading
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def worked_out_once(maxsize: int) -> Callable[[Function], Function]:
    """Cache a function as `lru_cache` does, but have other threads wait for a result under way.

    Under `lru_cache` alone, each trainee who arrives before the first is done works it out again.
    """

    def decorate(function: Function) -> Function:
        cached, lock = lru_cache(maxsize)(function), threading.RLock()

        @wraps(function)
        def in_turn(*args: Any, **keywords: Any) -> Any:
            with lock:
                return cached(*args, **keywords)

        return cast(Function, in_turn)

    return decorate
