"""Keeps tokens so that a profile's link can read them back, and the database alone cannot."""

import hashlib
from dataclasses import dataclass

from keezen.service.keys import key_of


@dataclass(frozen=True, slots=True)
class Sealed:
    """`key` is the token's hash, as a table or a tournament stores it."""

    key: str
    hidden: str


@dataclass(frozen=True, slots=True)
class Vault:
    secret: str

    def seal(self, token: str) -> Sealed:
        key = key_of(token)
        return Sealed(key, self._masked(token.encode(errors="replace"), key).hex())

    def open(self, sealed: Sealed) -> str:
        return self._masked(bytes.fromhex(sealed.hidden), sealed.key).decode()

    def inner(self, sealed_secret: Sealed) -> "Vault":
        """A profile's tokens are in a vault within its link's, so a new link seals one thing."""
        return Vault(self.open(sealed_secret))

    def _masked(self, content: bytes, key: str) -> bytes:
        """The mask follows from the token's own hash too, so no two tokens share one."""
        mask = hashlib.shake_256(f"{self.secret} {key}".encode()).digest(len(content))
        return bytes(one ^ other for one, other in zip(content, mask, strict=True))
