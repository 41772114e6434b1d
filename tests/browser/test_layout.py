"""The measure of overlap and cut-off finds what is wrong, and nothing else."""

import pytest

from tests.browser.layout import UPRIGHT, faults_now, layout_faults


@pytest.fixture
def page(browser):
    with browser.new_context(viewport=UPRIGHT) as context:
        yield context.new_page()


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p style='height: 0; margin: 0'>een</p><p style='margin: 0'>twee</p>", "overlaps"),
        ("<p style='width: 9px; overflow: hidden'>een</p>", "leaves its p"),
        ("<p style='font-size: 7px'>een</p>", "is only 7 px"),
        ("<p style='position: fixed; left: 350px'>een</p>", "leaves the screen"),
        ("<input style='position: fixed; left: 350px'>", "leaves the screen"),
        ("<p style='width: 400px'>een</p>", "sideways"),
        ("<table width='100%'><td style='position: sticky'>een</table>", "covers the columns"),
    ],
)
def test_a_fault_is_named(page, html, fault):
    page.set_content(f"<!doctype html>{html}")
    assert fault in " ".join(faults_now(page))


def test_what_is_cropped_scrolled_away_or_laid_over_its_label_is_no_fault(page):
    page.set_content("""<!doctype html>
        <div style="height: 9px; overflow: clip"><p class="board" style="height: 99px"></div>
        <div style="height: 30px; overflow: auto"><p>een</p><p>twee</p><button>drie</button></div>
        <p>vier</p><p>vijf</p>
        <label><input type="radio" style="position: absolute">zes</label>""")
    assert layout_faults(page) == {}


def test_a_box_of_fixed_height_fails_only_when_text_is_large(page):
    page.set_content("<!doctype html><p style='height: 27px; background: red'>een</p>")
    assert set(layout_faults(page)) == {(360, 200), (640, 200)}
