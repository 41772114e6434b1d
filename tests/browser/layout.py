"""Whether a page fits a phone whose owner has asked for larger text."""

from pathlib import Path

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
TEXT_SIZES = (100, 150, 200)

MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
# It waits for the page's own observers. An animation frame would never come under a paused clock.
_RESIZE = """(size) => new Promise((done) => {
  document.documentElement.style.fontSize = size;
  new ResizeObserver((_, self) => done(self.disconnect())).observe(document.documentElement);
})"""


def set_text_size(page, percent):
    page.evaluate(_RESIZE, f"{percent}%")


def every_size(page):
    """Shows the page upright and sideways at each text size, and then as it was."""
    before = page.viewport_size
    for screen in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(screen)
        for percent in TEXT_SIZES:
            set_text_size(page, percent)
            yield screen["width"], percent
    page.set_viewport_size(before)
    set_text_size(page, 100)


def faults_now(page):
    return page.evaluate(f"() => {{ {MEASURE}; return layoutFaults(); }}")


def layout_faults(page):
    """What overlaps or is cut off, by screen width and text size."""
    return {size: faults for size in every_size(page) if (faults := faults_now(page))}
