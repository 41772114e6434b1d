"""Keeps tokens so that a profile's link can read them back, and the database alone cannot."""

import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

from Crypto.Cipher import AES

from keezen.service.keys import key_of

if TYPE_CHECKING:
    from Crypto.Cipher._mode_siv import SivMode


@dataclass(frozen=True, slots=True)
class Sealed:
    """`key` is the token's hash, as a table or a tournament stores it."""

    key: str
    hidden: str


@dataclass(frozen=True, slots=True)
class Vault:
    secret: str

    def seal(self, token: str) -> Sealed:
        hidden, tag = self._cipher().encrypt_and_digest(token.encode(errors="replace"))
        return Sealed(key_of(token), (tag + hidden).hex())

    def open(self, sealed: Sealed) -> str:
        content = bytes.fromhex(sealed.hidden)
        tag, hidden = content[: AES.block_size], content[AES.block_size :]
        return self._cipher().decrypt_and_verify(hidden, tag).decode()

    def inner(self, sealed_secret: Sealed) -> "Vault":
        """A profile's tokens are in a vault within its link's, so a new link seals one thing."""
        return Vault(self.open(sealed_secret))

    def _cipher(self) -> "SivMode":
        """AES-SIV needs no nonce, so a token that is sealed twice is seen to be the same.

        The plain hash of a link's token is stored, and so must not be its key.
        """
        return AES.new(hashlib.sha256(f"vault {self.secret}".encode()).digest(), AES.MODE_SIV)
