#include "app/profile/save_text.h"

static bool read_match(SavedGame *game, Span text, Millis now, Refusal *refusal) {
    MatchLog *log = game->match = malloc(sizeof *log);
    if (log == NULL) {
        return refuse_no_memory(refusal);
    }
    if (!match_draft_read(text.start, text.length, log, refusal)) {
        return false;
    }
    Setup setup = match_setup_side(&log->setup, 0, SIDE_LEFT);
    session_open(&game->session, &setup, now);
    game->session.run = log->match.runs[SIDE_LEFT];
    game->session.began_at = log->setup.began_at;
    game->was_cut = text.start[text.length - 1] != '\n';
    return true;
}

bool save_text_read(SavedGame *game, Span text, Millis now, Refusal *refusal) {
    return match_file_is_recognised(text.start, text.length)
               ? read_match(game, text, now, refusal)
               : save_resume(text.start, text.length, now, &game->session, &game->was_cut, refusal);
}

Chunk save_text_write_chunk(SavedGame *game, Text *out) {
    if (game->match == NULL) {
        return save_write_chunk(&game->session, out);
    }
    const Text *whole = &game->draft.text;
    size_t written = whole->length;
    bool has_grown = match_draft_update(&game->draft, game->match);
    out->failed |= whole->failed;
    if (!has_grown || whole->failed) {
        return CHUNK_NONE;
    }
    text_add(out, text_string(whole) + written);
    return written == 0 ? CHUNK_FIRST : CHUNK_NEXT;
}

void save_text_start_over(SavedGame *game) {
    save_start_over(&game->session);
    match_draft_free(&game->draft);
}
