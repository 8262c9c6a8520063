#include "platform/tbp/server.h"

#include "base/json.h"
#include "platform/environment.h"
#include "platform/tbp/messages.h"
#include "platform/tbp/move_info.h"

#include <tsubu/tsubu.h>

bool tbp_server_open(TbpServer *server, Effort effort, Text *out) {
    *server = (TbpServer){.coach = coach_new(TBP_GAME->game), .effort = effort};
    tbp_open_message(out, "info");
    json_put_string(out, "name", "Tsubu");
    json_put_string(out, "version", tsubu_version());
    json_put_string(out, "author", "The Tsubu authors");
    json_open_array(out, "features");
    json_put_string(out, NULL, "randomizer");
    json_put_string(out, NULL, "move_info");
    json_close_array(out);
    tbp_close_message(out);
    return server->coach != NULL;
}

void tbp_server_close(TbpServer *server) {
    coach_free(server->coach);
    server->coach = NULL;
}

static bool start(TbpServer *server, const json_t *message, Error *error) {
    TbpState state;
    if (!tbp_read_start(message, &state, error)) {
        return false;
    }
    server->position = TBP_GAME->set_up(&state);
    return true;
}

static bool play(TbpServer *server, const json_t *message, Error *error) {
    TbpMove move;
    return tbp_read_move(json_object_get(message, "move"), &move, error) &&
           (TBP_GAME->follow(&server->position, move) ||
            refuse(error, 0, "the move %s is not legal", tbp_name_move(move).text));
}

static bool add_piece(TbpServer *server, const json_t *message, Error *error) {
    int kind = 0;
    if (!tbp_read_piece(json_object_get(message, "piece"), &kind, error)) {
        return false;
    }
    if (server->position.queue.length == QUEUE_CAPACITY) {
        return refuse(error, 0, "there are more than %d pieces", QUEUE_CAPACITY);
    }
    TBP_GAME->add_piece(&server->position, kind);
    return true;
}

static void put_move_info(const Ranking *ranking, Millis time, Text *out) {
    TbpMoveInfo info = {0};
    tbp_move_info_add(&info, INFO_NODES, ranking->nodes);
    tbp_move_info_add(&info, INFO_NODES_A_SECOND, ranking->nodes * SECOND_MS / max_millis(time, 1));
    tbp_move_info_add(&info, INFO_DEPTH, ranking->count > 0 ? ranking->plans[0].line_length : 0);
    tbp_put_move_info(out, "move_info", &info);
}

static void suggest(TbpServer *server, Text *out) {
    Millis began = environment_clock();
    const Position *position = &server->position;
    Ranking *ranking = &server->coach->ranking;
    ranking->count = 0;
    ranking->nodes = 0;
    if (server->has_position) {
        MoveList moves;
        TBP_GAME->list_moves(position, &moves);
        int64_t nodes = games_ai(TBP_GAME->game)->budget(position, server->effort);
        out->failed |= !coach_rank_moves(server->coach, position, &moves, nodes);
    }
    tbp_open_message(out, "suggestion");
    // All of them, since the front end's rules may not reach the first.
    json_open_array(out, "moves");
    for (int i = 0; i < ranking->count; i++) {
        tbp_put_move(out, NULL, TBP_GAME->locate(ranking->plans[i].line[0]));
    }
    json_close_array(out);
    put_move_info(ranking, environment_clock() - began, out);
    tbp_close_message(out);
}

static bool obey(TbpServer *server, const json_t *message, Text *out, Error *error) {
    if (tbp_has_type(message, "start")) {
        return server->has_position = start(server, message, error);
    }
    if (tbp_has_type(message, "play") && server->has_position) {
        return server->has_position = play(server, message, error);
    }
    if (tbp_has_type(message, "new_piece") && server->has_position) {
        return server->has_position = add_piece(server, message, error);
    }
    if (tbp_has_type(message, "rules")) {
        tbp_write_message(out, "ready");
    } else if (tbp_has_type(message, "suggest")) {
        suggest(server, out);
    } else if (tbp_has_type(message, "stop")) {
        server->has_position = false;
    } else if (tbp_has_type(message, "quit")) {
        server->has_quit = true;
    }
    return true;
}

bool tbp_server_take(TbpServer *server, Span line, Text *out, Error *error) {
    line = span_trim(line);
    if (line.length == 0) {
        return true;
    }
    json_t *message = tbp_read_message(line, error);
    bool ok = message != NULL && obey(server, message, out, error);
    json_decref(message);
    return ok;
}
