"""The tests that only `./check --thorough` runs, so that `./check` stays within ten minutes."""

import re

# The same test runs in `./check` with another seed, language, device or database.
_REPEATS = (
    r"test_large_text\w*\.py.*en-GB",
    r"test_a_finished_game_is_stepped_through_and_reviewed\[laptop",
    r"test_the_plain_pages_fit_and_are_accessible\[device0",
    r"test_every_(?:view|step)_fits_and_is_accessible\[device1",
    r"test_a_bad_line_is_shown_and_can_be_mended_in_the_box\[utf",
    r"test_the_story_of_a_game_without_a_winner_stops_before_the_bell\[three",
    r"test_no_slip_sends_anything_but_what_stood_between_the_enters\[four",
    r"test_every_card_leaves_the_same_positions_each_once\[[123]",
    r"test_whole_games_pass_the_turn_deal_and_end_alike\[(?:[6-9]|1[01])",
    r"test_jokers_go_round_while_people_come_and_go\[[12]-mixed",
    r"test_wishes_are_met_whenever_some_seating_meets_them\[individual-cards",
    r"test_a_review_adds_up\[2",
    r"test_bots_play_a_whole_game_by_themselves\[seats1",
    r"test_whatever_a_killed_server_acknowledged_is_stored_once\[postgresql",
    r"test_a_win_reaches_the_standings_once_across_a_crash\[(?:postgresql-hand|sqlite-handed)-in",
    r"test_the_organisers_link_comes_back_from_the_command_line\[postgresql",
    r"service/test_(?:table_\w+|seat_changes|bot_runner|online_mishaps|following)\.py.*postgresql",
)
# Long journeys in a browser. Shorter tests in `./check` cover their main steps.
_JOURNEYS = (
    "test_a_whole_game_against_bots_by_tapping_only",
    "test_an_evening_of_22_players_and_4_rounds",
    "test_nine_players_play_a_round_online_to_a_win_and_to_the_bell",
    "test_every_step_of_the_lesson",
    "test_the_rules_the_guide_and_refusals",
    "test_every_example_is_wholly_in_view_and_accessible",
    "test_slow_taps_on_one_place_never_confirm_a_fold",
    "test_the_demo_is_one_click_away_and_every_tab_fits_a_phone",
)
# Long runs of what seldom changes. Run them after a change to the bots, coach, store or limits.
_LONG = (
    "test_training_learns_and_an_interrupted_run",
    "test_the_first_move_waits_with_a_notice_while_the_bots_are_compiled",
    "test_random_games_last_about_383_turns",
    "test_club_beats_greedy_by_a_street",
    "test_a_seed_gives_the_same_result_on_any_number_of_cores",
    "test_500_busy_phones_behind_one_address",
    "test_the_champion_reads_that_someone_who_passed_up_a_hit_lacks_the_card",
    "test_redeals_use_only_unseen_cards_also_when_no_stock_is_left",
    "test_on_crowded_boards_inputs_stay_in_range_and_their_sum_fits_16_bits",
    "test_the_champion_is_left_alone_where_random_play_is_not",
    "test_a_record_gets_the_same_review_when_it_is_read_again",
    "test_the_weigher_names_only_own_moves_and_their_views_can_be_rebuilt",
    "test_servers_and_sockets_outlive_a_crash_of_postgresql",
    "test_the_pages_say_what_does_not_work",
    "test_a_locked_file_refuses_moves_until_it_is_free",
)
THOROUGH = re.compile("|".join(_REPEATS + _JOURNEYS + _LONG))
