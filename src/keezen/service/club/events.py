"""The kinds of a club's events. Like their arguments, they are a released format."""

from keezen.season import evenings, members, settings
from keezen.season.state import Club
from keezen.service.changes import Changes
from keezen.service.streams import Subject

CHANGES = Changes[Club](
    {
        "lock": settings.lock,
        "name-club": settings.name_club,
        "open-season": settings.open_season,
        "set-season": settings.set_season,
        "remove-season": settings.remove_season,
        "add-members": members.add,
        "rename-member": members.rename,
        "set-active": members.set_active,
        "remove-member": members.remove,
        "merge": members.merge,
        "unmerge": members.unmerge,
        "open-evening": evenings.open_evening,
        "count-evening": evenings.count_evening,
        "move-evening": evenings.move_evening,
        "identify": evenings.identify,
    }
)


class Keeper(Subject[Club]):
    """A club has no clock, so the server never acts by itself."""

    kind = "club"
    blank = Club()
    apply = staticmethod(CHANGES.apply)
