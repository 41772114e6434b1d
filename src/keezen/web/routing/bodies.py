"""What the bodies of requests and answers share."""

from typing import Annotated

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field

Minutes = Annotated[float, Field(gt=0, le=24 * 60)]
Seat = Annotated[int, Field(ge=0, le=3)]
# A page follows `go`, an address to open; keeps `token`, its new one; and shows `dialog`.
Answer = dict[str, str]


class Body(BaseModel):
    """A misspelt field or a wrong type is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class Name(Body):
    name: str
    namesake: bool = False


class Names(Body):
    names: list[str] = Field(fail_fast=True)


def attachment(name: str, content: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, 200, headers, "application/octet-stream")
