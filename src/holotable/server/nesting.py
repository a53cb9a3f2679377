"""Refuses a JSON body that is nested deeper than any real one, before anything recurses into it."""

import re
from typing import Any

import numpy as np
from litestar import Request
from litestar.exceptions.http_exceptions import RequestEntityTooLarge

MOST_LEVELS = 64
_TEXT = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_STEP = np.zeros(256, np.int8)
_STEP[list(b"[{")], _STEP[list(b"]}")] = 1, -1


async def refuse_deep_bodies(request: Request[Any, Any, Any]) -> None:
    body = await request.body()
    if body.count(b"[") + body.count(b"{") <= MOST_LEVELS or not body.lstrip().startswith((b"{", b"[")):
        return
    if _STEP[np.frombuffer(_TEXT.sub(b"", body), np.uint8)].cumsum(dtype=np.int32).max(initial=0) > MOST_LEVELS:
        raise RequestEntityTooLarge(f"The request is nested too deeply: the limit is {MOST_LEVELS} levels.")
