"""Whether a page stands still while its script arrives."""

from tests.servers import eventually

_IS_STYLED = """document.readyState !== "loading"
  && [...document.querySelectorAll("[rel=stylesheet]")].every((link) => link.sheet)"""


def places_before_and_after_script(page, path, selectors, is_ready):
    """Where these elements are while the page's scripts are held back, and once it `is_ready`."""

    def places():
        return [page.locator(selector).bounding_box() for selector in selectors]

    def hold(route):
        held.append(route)

    held = []
    page.route("**/*.js", hold)
    page.goto(path, wait_until="commit")
    eventually(lambda: page.evaluate(_IS_STYLED) and held)
    before = places()
    for route in held:
        route.continue_()
    page.locator(is_ready).wait_for()
    page.unroute("**/*.js")
    assert None not in before
    return before, places()
