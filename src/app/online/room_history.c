#include "app/online/room_history.h"

#include "app/profile/past_games.h"
#include "formats/match_file.h"

// It follows from the match alone, so that it is the same however often and wherever it is made.
static PastGame row_of(const MatchLog *log) {
    return (PastGame){
        .began_at = log->setup.began_at,
        .played_at = log->setup.began_at + match_log_time(log),
        .day = NO_DAY,
        .result = result_of_match(log),
    };
}

static void remove_earlier_rows(App *app, MatchLog *log) {
    int rounds = log->round_count;
    for (log->round_count = 1; log->round_count < rounds; log->round_count++) {
        PastGame row = row_of(log);
        app->store->history->remove(app->store, &row);
    }
}

static void store(RoomController *room) {
    App *app = room->table.app;
    Text file = {0};
    match_file_write(&room->log, &file);
    room->past_game = row_of(&room->log);
    room->has_past_game =
        !file.failed && past_games_add(app, &room->past_game, text_string(&file), NULL);
    if (room->has_past_game) {
        remove_earlier_rows(app, &room->log);
        app_keep_storage(app);
    }
    text_free(&file);
}

void room_history_forget(RoomController *room) {
    if (room->has_log) {
        match_log_close(&room->log);
    }
    room->has_log = false;
    room->has_past_game = false;
}

void room_history_keep(RoomController *room) {
    const Transcript *transcript = &room->client.room.transcript;
    int rounds = transcript_finished_rounds(transcript);
    if (room->has_log && room->log.round_count == rounds &&
        room->log.setup.began_at == transcript->setup.began_at) {
        return;
    }
    room_history_forget(room);
    if (rounds == 0) {
        return;
    }
    room->has_log = true;
    if (!transcript_play(transcript, rounds, &room->log)) {
        store_report_no_memory(room->table.app);
        return;
    }
    int moves = match_log_totals(&room->log, SIDE_LEFT).moves +
                match_log_totals(&room->log, SIDE_RIGHT).moves;
    if (client_is_player(&room->client) && moves > 0) {
        store(room);
    }
}
