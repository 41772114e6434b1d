"""The referee: what may be played in a position."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
