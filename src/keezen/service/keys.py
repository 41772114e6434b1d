"""Ids and short codes, which find things, and tokens, which open them."""

import hashlib
import secrets

# No vowels, so no words; and none of the letters that sound alike across a room.
_CODE_LETTERS = "BCDFGHJKLMPRSTVXZ"
CODE_LENGTH = 6


def new_id() -> str:
    return secrets.token_hex(8)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def code_as_stored(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored in a token's place."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
