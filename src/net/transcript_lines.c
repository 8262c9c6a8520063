#include "net/transcript_lines.h"

#include "formats/player_name.h"

enum {
    FULL_LINE = LONGEST_LINE / 2,
};

static void write_round(int index, const RoundRecord *round, Text *out) {
    line_begin(VERB_ROUND, out);
    line_put_number((uint64_t)index + 1, out);
    line_put_number(round->is_repeated, out);
    line_end(out);
}

static void write_keys(const Setup *rules, const Track *track, Side side, TrackCursor from,
                       Text *out) {
    do {
        Span words = track_words_from(track, from);
        TrackCursor to = words.length > FULL_LINE ? from : track_end(track);
        Input input;
        while (to.offset - from.offset < FULL_LINE && track_next(track, rules, &to, &input)) {
        }
        line_begin(VERB_KEYS, out);
        line_put_side(side, out);
        line_put_time(to.offset < track->words.length ? to.time : track->known, out);
        text_add_char(out, ' ');
        text_add_bytes(out, words.start, to.offset - from.offset);
        line_end(out);
        from = to;
    } while (from.offset < track->words.length);
}

static void write_result(const Decision *decision, Text *out) {
    line_begin(VERB_RESULT, out);
    line_put_time(decision->counted, out);
    line_put_side(decision->winner, out);
    line_put_side(decision->forfeited, out);
    line_end(out);
}

void transcript_write_match(const Transcript *transcript, Text *out) {
    const MatchSetup *setup = &transcript->setup;
    line_begin(VERB_MATCH, out);
    line_put_word(setup->game->name, out);
    line_put_number((uint64_t)setup->wins, out);
    line_put_number(setup->seed, out);
    line_put_time(setup->began_at, out);
    player_name_write(&setup->contestants[SIDE_LEFT].name, out);
    player_name_write(&setup->contestants[SIDE_RIGHT].name, out);
    line_end(out);
}

void transcript_write_round(const Transcript *transcript, Text *out) {
    write_round(transcript->round_count - 1, transcript_round(transcript), out);
}

void transcript_write_keys(const Transcript *transcript, Side side, TrackCursor from, Text *out) {
    write_keys(&transcript->rules, &transcript_round(transcript)->tracks[side], side, from, out);
}

void transcript_write_result(const Transcript *transcript, Text *out) {
    write_result(&transcript_round(transcript)->decision, out);
}

void transcript_write(const Transcript *transcript, Text *out) {
    if (transcript_has_match(transcript)) {
        transcript_write_match(transcript, out);
    }
    for (int i = 0; i < transcript->round_count; i++) {
        const RoundRecord *round = &transcript->rounds[i];
        write_round(i, round, out);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            write_keys(&transcript->rules, &round->tracks[side], side, (TrackCursor){0}, out);
        }
        if (round->decision.is_over) {
            write_result(&round->decision, out);
        }
    }
}

static bool read_match(Transcript *transcript, Line *line) {
    const Game *game = line_take_game(line);
    int wins = (int)line_take_number(line, MOST_WINS);
    if (game == NULL || wins == 0) {
        return false;
    }
    MatchSetup setup = match_setup_new(game, wins);
    setup.seed = line_take_number(line, UINT64_MAX);
    setup.began_at = line_take_time(line);
    setup.contestants[SIDE_LEFT].name = line_take_name(line);
    setup.contestants[SIDE_RIGHT].name = line_take_name(line);
    if (!line_is_done(line)) {
        return false;
    }
    transcript_begin(transcript, &setup);
    return true;
}

static bool read_round(Transcript *transcript, Line *line) {
    int number = (int)line_take_number(line, MOST_ROUNDS);
    bool is_repeated = line_take_number(line, 1) == 1;
    bool is_due = transcript_has_match(transcript)
                      ? transcript_is_under_way(transcript) && !transcript_is_live(transcript)
                      : transcript->setup.game != NULL;
    if (!line_is_done(line) || !is_due || number != transcript->round_count + 1) {
        return false;
    }
    transcript_add_round(transcript)->is_repeated = is_repeated;
    return true;
}

static bool read_keys(Transcript *transcript, Line *line) {
    Side side = line_take_player(line);
    Millis known = line_take_time(line);
    return !line->is_bad && transcript_is_live(transcript) &&
           transcript_size(transcript, side) <= MOST_TRACK_BYTES + LONGEST_LINE &&
           track_extend(&transcript_round(transcript)->tracks[side], &transcript->rules, line->rest,
                        known) == DENIAL_NONE;
}

static bool read_result(Transcript *transcript, Line *line) {
    Decision decision = {.is_over = true, .counted = line_take_time(line)};
    decision.winner = line_take_side(line);
    decision.forfeited = line_take_side(line);
    if (!line_is_done(line) || !transcript_is_live(transcript) ||
        decision.counted > round_settled(transcript_round(transcript))) {
        return false;
    }
    transcript_round(transcript)->decision = decision;
    return true;
}

bool transcript_read(Transcript *transcript, Line *line) {
    switch (line->verb) {
    case VERB_MATCH:
        return read_match(transcript, line);
    case VERB_ROUND:
        return read_round(transcript, line);
    case VERB_KEYS:
        return read_keys(transcript, line);
    case VERB_RESULT:
        return read_result(transcript, line);
    default:
        return false;
    }
}
