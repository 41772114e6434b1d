"""A first lesson: one small task a card."""

from fastapi import APIRouter

router = APIRouter(include_in_schema=False)
