"""The tests that only `./check --thorough` runs, so that `./check` stays within ten minutes."""

import re

# The same test runs in `./check` with another seed, language or device.
_REPEATS = (
    r"test_large_text\w*\.py.*en-GB",
    r"test_a_finished_game_is_stepped_through_and_reviewed\[laptop",
    r"test_the_plain_pages_fit_and_are_accessible\[device0",
    r"test_every_example_is_wholly_in_view_and_accessible\[device1",
    r"test_every_view_fits_and_is_accessible\[device1",
    r"test_every_card_leaves_the_same_positions_each_once\[[23]",
    r"test_whole_games_pass_the_turn_deal_and_end_alike\[(?:[6-9]|1[01])",
    r"test_jokers_go_round_while_people_come_and_go\[[12]-mixed",
    r"test_a_review_adds_up\[2",
)
# Long runs of what seldom changes. Run them after a change to the bots or the limits.
_LONG = (
    "test_training_learns_and_an_interrupted_run",
    "test_the_first_move_waits_with_a_notice_while_the_bots_are_compiled",
    "test_random_games_last_about_383_turns",
    "test_club_beats_greedy_by_a_street",
    "test_a_seed_gives_the_same_result_on_any_number_of_cores",
    "test_500_busy_phones_behind_one_address",
)
THOROUGH = re.compile("|".join(_REPEATS + _LONG))
