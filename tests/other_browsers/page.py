"""What a test does with a page, in the same way for each browser."""

import json

from tests.browser.layout import MEASURE
from tests.servers import eventually

_MIDDLE = """(element) => {
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""
_NOTE_ERRORS = """window.errors = [], ["error", "unhandledrejection"].forEach((type) =>
  addEventListener(type, (event) => errors.push(event.message ?? String(event.reason))))"""


class Page:
    def __init__(self, browser, origin):
        self._browser, self._origin = browser, origin
        self.evaluate = browser.evaluate

    def goto(self, path):
        self._browser.open(self._origin + path)
        assert self.evaluate("isSecureContext") is False
        self.evaluate(_NOTE_ERRORS)

    def each(self, selector, function):
        """What this function in JavaScript gives for each element that can be seen."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.filter((one) => one.offsetWidth).map({function})")

    def texts(self, selector):
        return self.each(selector, "(one) => one.innerText")

    def wait_for(self, selector, text=""):
        eventually(lambda: any(text in shown for shown in self.texts(selector)))

    def click(self, selector):
        eventually(lambda: self.click_if_there(selector))

    def click_if_there(self, selector):
        """On the last element that matches, or on whatever lies on top of that."""
        if not (middles := self.each(selector, _MIDDLE)):
            return False
        x, y = middles[-1]
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._browser.perform([mouse | {"actions": steps}])
        return True

    def faults(self):
        """Errors since the page was loaded, and faults of its layout."""
        return self.evaluate(f"(() => {{ {MEASURE}; return [...errors, ...layoutFaults()]; }})()")
