// The lines that carry a match online, and the tracks of inputs that they fill.
#include "net/transcript_lines.h"

#include "formats/player_name.h"
#include "support/testing.h"

#define MATCH "match stones 1 5 1000 'Ann 'Bo\n"
#define LIVE MATCH "round 1 0\nkeys left 500 100L 60l \nkeys right 400 \n"
#define OVER LIVE "result 400 left right\n"

static bool take(Transcript *transcript, Span text) {
    Line line = line_open(text);
    return transcript_read(transcript, &line);
}

static Transcript transcript_of(const char *lines) {
    Transcript transcript = {0};
    for (Span rest = span_of(lines); rest.length > 0;) {
        Span line = span_take_until(&rest, '\n');
        assert_true(line.length <= LONGEST_LINE);
        assert_true(take(&transcript, line));
    }
    return transcript;
}

static Text lines_of(const Transcript *transcript) {
    Text lines = {0};
    transcript_write(transcript, &lines);
    return lines;
}

static Track track_of(const Setup *rules, const char *words, Millis known) {
    Track track = {0};
    assert_int_equal(track_extend(&track, rules, span_of(words), known), DENIAL_NONE);
    return track;
}

TEST(a_transcript_is_written_as_it_was_read) {
    Transcript transcript = transcript_of(OVER);
    assert_int_equal(transcript_winner(&transcript), SIDE_LEFT);
    Text lines = lines_of(&transcript);
    assert_string_equal(lines.data, OVER);
    text_free(&lines);
    transcript_free(&transcript);
}

TEST(a_line_that_does_not_follow_is_refused_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {LIVE, "match marbles 1 5 1000 'Ann 'Bo"},
        {LIVE, "match cube 1 5 1000 'Ann 'Bo"},
        {LIVE, "match stones 0 5 1000 'Ann 'Bo"},
        {LIVE, "match stones 8 5 1000 'Ann 'Bo"},
        {LIVE, "match stones 1 5 1000 'Ann Bo"},
        {LIVE, "match stones 1 5 1000 'Ann 'Bo 'Cy"},
        {"", "round 1 0"},
        {MATCH, "round 2 0"},
        {MATCH, "round 1 2"},
        {LIVE, "round 2 0"},
        {OVER, "round 2 0"},
        {MATCH, "keys left 500"},
        {LIVE, "keys none 600"},
        {LIVE, "keys left 499"},
        {LIVE, "keys left 900 400R 10!3"},
        {LIVE, "keys left 14400001"},
        {LIVE, "keys left 14400001 14400001R"},
        {OVER, "keys left 600"},
        {LIVE, "result 401 left none"},
        {LIVE, "result 400 left"},
        {OVER, "result 400 right none"},
        {LIVE, "ping 5"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Transcript transcript = transcript_of(CASES[i][0]);
        Text before = lines_of(&transcript);
        if (take(&transcript, span_of(CASES[i][1]))) {
            fail_msg("it took %s", CASES[i][1]);
        }
        Text after = lines_of(&transcript);
        assert_string_equal(text_string(&after), text_string(&before));
        text_free(&before);
        text_free(&after);
        transcript_free(&transcript);
    }
}

// Taps of the left button, as fast as they are taken, until the track has so many bytes.
static Track *fill_left(Transcript *transcript, size_t bytes) {
    Track *track = &transcript_round(transcript)->tracks[SIDE_LEFT];
    for (int i = 0; track->words.length < bytes; i++) {
        Input input = {.time = track->known + INPUT_COST_MS,
                       .kind = i % 2 == 0 ? INPUT_PRESS : INPUT_RELEASE,
                       .subject = BUTTON_LEFT};
        assert_int_equal(track_add(track, &transcript->rules, input), DENIAL_NONE);
    }
    return track;
}

TEST(a_long_track_is_split_into_lines_that_join_again) {
    Transcript transcript = transcript_of(LIVE);
    Track *track = fill_left(&transcript, (size_t)3 * LONGEST_LINE);
    track->known += 777;
    Text lines = lines_of(&transcript);
    Transcript again = transcript_of(lines.data);
    const Track *copy = &transcript_round(&again)->tracks[SIDE_LEFT];
    assert_string_equal(copy->words.data, track->words.data);
    assert_int_equal(copy->known, track->known);
    text_free(&lines);
    transcript_free(&again);
    transcript_free(&transcript);
}

TEST(a_side_past_its_limit_gets_no_more_keys) {
    Transcript transcript = transcript_of(LIVE);
    fill_left(&transcript, MOST_TRACK_BYTES + LONGEST_LINE + 1);
    assert_false(take(&transcript, span_of("keys left 9000000")));
    assert_true(take(&transcript, span_of("keys right 9000000")));
    transcript_free(&transcript);
}

TEST(a_track_takes_200_inputs_at_once_and_then_one_in_10_ms) {
    Transcript transcript = transcript_of(MATCH);
    Track track = {0};
    for (int i = 0; i < 100; i++) {
        assert_int_equal(track_extend(&track, &transcript.rules, span_of("0L 0l"), 0), DENIAL_NONE);
    }
    assert_int_equal(track_extend(&track, &transcript.rules, span_of("9L"), 9), DENIAL_FLOOD);
    assert_int_equal(track_extend(&track, &transcript.rules, span_of("10L"), 10), DENIAL_NONE);
    track_free(&track);
    transcript_free(&transcript);
}

TEST(a_track_leads_only_to_one_that_adds_to_what_was_unknown) {
    static const struct {
        const char *words;
        Millis known;
        bool follows;
    } CASES[] = {
        {"100L 60l", 500, true},  {"100L 60l 340R", 600, true}, {"100L 60l 339R", 600, false},
        {"100L 60l", 499, false}, {"100L", 600, false},         {"100R 60r", 600, false},
    };
    Transcript transcript = transcript_of(LIVE);
    const Track *earlier = &transcript_round(&transcript)->tracks[SIDE_LEFT];
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Track later = track_of(&transcript.rules, CASES[i].words, CASES[i].known);
        assert_int_equal(track_leads_to(earlier, &later, &transcript.rules), CASES[i].follows);
        track_free(&later);
    }
    transcript_free(&transcript);
}

TEST(a_secret_has_just_its_length_and_an_empty_one_matches_nothing) {
    Secret secret = {""};
    assert_false(secret_read(span_of("ABCDE"), 4, &secret));
    assert_false(secret_matches(&secret, &secret));
    assert_true(secret_read(span_of("abcd"), 4, &secret));
    assert_true(secret_matches(&secret, &(Secret){"ABCD"}));
}

TEST(a_name_far_longer_than_any_that_is_written_is_refused) {
    Text word = {0};
    text_printf(&word, "'%01000d", 0);
    PlayerName name = {"Ann"};
    assert_false(player_name_read(span_of(word.data), &name));
    assert_string_equal(name.text, "Ann");
    text_free(&word);
}

TEST(nothing_is_taken_after_a_line_that_is_too_long) {
    Text bytes = {0};
    text_printf(&bytes, "%0*d\nping 1\n", LONGEST_LINE + 1, 0);
    LineJoiner joiner = {0};
    Span rest = span_of(bytes.data);
    Span line;
    assert_false(line_joiner_take(&joiner, &rest, &line));
    assert_true(joiner.has_failed);
    assert_false(line_joiner_take(&joiner, &rest, &line));
    text_free(&joiner.partial);
    text_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transcript_is_written_as_it_was_read),
        cmocka_unit_test(a_line_that_does_not_follow_is_refused_and_changes_nothing),
        cmocka_unit_test(a_long_track_is_split_into_lines_that_join_again),
        cmocka_unit_test(a_side_past_its_limit_gets_no_more_keys),
        cmocka_unit_test(a_track_takes_200_inputs_at_once_and_then_one_in_10_ms),
        cmocka_unit_test(a_track_leads_only_to_one_that_adds_to_what_was_unknown),
        cmocka_unit_test(a_secret_has_just_its_length_and_an_empty_one_matches_nothing),
        cmocka_unit_test(a_name_far_longer_than_any_that_is_written_is_refused),
        cmocka_unit_test(nothing_is_taken_after_a_line_that_is_too_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
