"""What all request bodies share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Minutes = Annotated[float, Field(gt=0, le=24 * 60)]
Seat = Annotated[int, Field(ge=0, le=3)]


class Body(BaseModel):
    """A misspelt field or a wrong type is refused, not guessed at."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
