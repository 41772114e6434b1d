"""Who sat at a table, in words. These are plain text, which the template escapes."""

from keezen.i18n.texts import Texts
from keezen.service.profile.state import Sitter
from keezen.service.profile.view import Company


def level(t: Texts, bot: str) -> str:
    return t(f"bots.{bot}")


def who(t: Texts, sitter: Sitter) -> str:
    if sitter.bot:
        return t("profile.bot", level=level(t, sitter.bot))
    return sitter.name or t("profile.nameless")


def company(t: Texts, seated: Company) -> str:
    one, other = seated.opponents
    if one == other and one.bot:
        against = t("profile.two-bots", level=level(t, one.bot))
    elif one == other and one.name:
        against = one.name
    else:
        against = t("profile.both", one=who(t, one), other=who(t, other))
    if seated.partner is None:
        return t("profile.alone-against", against=against)
    return t("profile.with-against", partner=who(t, seated.partner), against=against)
