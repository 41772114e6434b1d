from datetime import date

from playwright.sync_api import expect

from keezen.puzzles.collection import of_day
from keezen.rules.choices import choices
from tests.browser.at_table import piece, shown_position, tap_on
from tests.browser.layout import layout_faults
from tests.browser.visitors import control_clock, serious_findings


def tap(page, target):
    # A quicker tap near the last would be taken for half of a double tap.
    page.clock.fast_forward(4000)
    target.scroll_into_view_if_needed()
    tap_on(page, target)


def way_to(tree, move):
    """The choices that lead to this move, each with those that were open beside it."""
    for choice in tree:
        further = way_to(choice.then, move)
        if further or choice.move == move:
            return [(choice, [one for one in tree if not one.refusal]), *further]
    return []


def play(page, problem, move):
    expect(page.locator("#game")).to_have_attribute("data-step", "asking")
    tap(page, page.locator(f'#hand [data-key^="{move.rank}"]').first)
    for choice, beside in way_to(choices(problem.position.pawns, problem.seat, move.rank), move):
        if len(beside) > 1:
            share = page.locator(f'.shares [data-key="{choice.steps}"]')
            tap(page, share if choice.steps else piece(page, choice.colour, choice.square))


def test_the_daily_puzzle_is_failed_and_then_solved(visitors, server):
    page = visitors.new(server.origin)
    control_clock(page)
    page.goto("/")
    expect(page.locator("#daily .card").first).to_be_visible()
    page.get_by_role("link", name="Zet van de dag").tap()
    puzzle = of_day(date.fromisoformat(page.locator("[data-task]").get_attribute("data-task")))
    problem, wrong = puzzle.problem, puzzle.answers[-1]
    assert shown_position(page) == problem.position

    play(page, problem, wrong.move)
    cost = f"{round(100 * wrong.cost)} van de 100 potjes minder"
    expect(page.locator("#remark")).to_contain_text(cost)
    page.reload()
    expect(page.locator("#question")).to_have_text("Er is een betere zet.")
    expect(page.locator("#explanation")).to_be_hidden()

    tap(page, page.get_by_role("button", name="Probeer opnieuw"))
    play(page, problem, puzzle.best)
    expect(page.locator("#question")).to_have_text("Dat is hem!")
    expect(page.locator("#remark")).not_to_be_empty()
    assert shown_position(page) == problem.position.after(problem.seat, puzzle.best)
    assert "❌✅ Reeks: 1 dag." in page.locator("#share").input_value()
    tap(page, page.get_by_role("button", name=cost))
    expect(page.locator(".spot.better").first).to_be_visible()
    assert shown_position(page) == problem.position
    assert (serious_findings(page), layout_faults(page)) == ([], {})

    page.goto("/")
    expect(page.locator("#daily-status")).to_contain_text("Opgelost!")
