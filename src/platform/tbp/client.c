#include "platform/tbp/client.h"

#include "base/json.h"
#include "games/list.h"
#include "platform/environment.h"
#include "platform/tbp/messages.h"

#include <errno.h>
#include <string.h>

enum {
    QUIT_MS = 100,
    // A bot suggests nothing both when it is lost and when it has not begun to search.
    EMPTY_ANSWERS = 20,
    RETRY_MS = 25,
};

typedef enum {
    STAGE_INFO,  // its first message is awaited
    STAGE_READY, // likewise its answer to the rules
    STAGE_IDLE,
    STAGE_THINKING,
    STAGE_SUGGESTION,
    STAGE_FORFEITED,
} Stage;

struct TbpClient {
    Child child;
    Text unsent;
    Text received;
    Millis thinking_ms;
    Stage stage;
    Millis deadline; // of the stage

    bool is_asked; // about `position`, which the bot has not been told of yet
    Position position;
    MoveList offered;
    int empty_answers;
    bool is_started;
    json_t *suggestions; // for the last position that it was told of; null until it has moved
    TbpMove played;      // as the bot put it, with the spin that counted
    TbpState expected;
    bool has_answer; // that has not been taken
    Move answer;

    Name name;
    TbpMoveInfo move_info;
    Error fault;
};

const char *tbp_command_in(const char *player) {
    Span rest = span_of(player);
    return span_take_prefix(&rest, "tbp:") && rest.length > 0 ? rest.start : NULL;
}

static void enter(TbpClient *client, Stage stage, Millis deadline) {
    client->stage = stage;
    client->deadline = deadline;
}

// The fault has been set.
static void forfeit(TbpClient *client) {
    child_end(&client->child, 0);
    enter(client, STAGE_FORFEITED, NEVER);
}

TbpClient *tbp_client_new(const TbpOptions *options, Millis now) {
    TbpClient *client = calloc(1, sizeof *client);
    if (client == NULL) {
        return NULL;
    }
    client->thinking_ms = options->thinking_ms;
    enter(client, STAGE_INFO, now + TBP_LAUNCH_MS);
    if (!child_start(&client->child, options->command, options->hides_errors)) {
        error_set(&client->fault, 0, "the bot cannot be started: %s", strerror(errno));
        forfeit(client);
    }
    return client;
}

void tbp_client_free(TbpClient *client) {
    if (client == NULL) {
        return;
    }
    if (client->stage != STAGE_FORFEITED) {
        tbp_write_message(&client->unsent, "quit");
        child_write(&client->child, &client->unsent);
        child_end(&client->child, QUIT_MS);
    }
    json_decref(client->suggestions);
    text_free(&client->unsent);
    text_free(&client->received);
    free(client);
}

// Whether the two differ only in that the later has more pieces.
static bool goes_on_from(const TbpState *earlier, const TbpState *later) {
    bool is_same = memcmp(earlier->board, later->board, sizeof later->board) == 0 &&
                   earlier->hold == later->hold && earlier->combo == later->combo &&
                   earlier->back_to_back == later->back_to_back &&
                   earlier->queue.length <= later->queue.length;
    for (int i = 0; is_same && i < earlier->queue.length; i++) {
        is_same = queue_at(&earlier->queue, i) == queue_at(&later->queue, i);
    }
    return is_same;
}

static void tell_position(TbpClient *client) {
    Text *out = &client->unsent;
    TbpState state = TBP_GAME->describe(&client->position);
    if (client->suggestions == NULL || !goes_on_from(&client->expected, &state)) {
        if (client->is_started) {
            tbp_write_message(out, "stop");
        }
        tbp_write_start(out, &state);
        return;
    }
    tbp_open_message(out, "play");
    tbp_put_move(out, "move", client->played);
    tbp_close_message(out);
    for (int i = client->expected.queue.length; i < state.queue.length; i++) {
        tbp_open_message(out, "new_piece");
        tbp_put_piece(out, "piece", queue_at(&state.queue, i));
        tbp_close_message(out);
    }
}

static void begin_thinking(TbpClient *client, Millis now) {
    tell_position(client);
    client->is_started = true;
    client->is_asked = false;
    json_decref(client->suggestions);
    client->suggestions = NULL;
    client->empty_answers = 0;
    child_write(&client->child, &client->unsent);
    child_resume(&client->child);
    enter(client, STAGE_THINKING, now + client->thinking_ms);
}

// Takes up the open question, or rests until there is one.
static void go_on(TbpClient *client, Millis now) {
    if (client->is_asked) {
        begin_thinking(client, now);
    } else {
        child_pause(&client->child);
        enter(client, STAGE_IDLE, NEVER);
    }
}

static void accept_move(TbpClient *client, TbpMove named, Move move) {
    Position after = client->position;
    TBP_GAME->game->rules->apply(&after, move, NULL);
    client->expected = TBP_GAME->describe(&after);
    client->played = named;
    client->played.spin = TBP_GAME->locate(move).spin;
    client->answer = move;
    client->has_answer = true;
}

// Takes the first that is offered, or else the first that is legal.
static bool choose_among(TbpClient *client, const json_t *moves) {
    TbpMove first = {0};
    for (size_t i = 0; i < json_array_size(moves); i++) {
        TbpMove named;
        Move move = 0;
        if (!tbp_read_move(json_array_get(moves, i), &named, &client->fault)) {
            return false;
        }
        first = i == 0 ? named : first;
        if (!TBP_GAME->find_move(&client->position, named, &move)) {
            continue;
        }
        if (client->offered.count == 0 || move_list_has(&client->offered, move)) {
            accept_move(client, named, move);
            return true;
        }
        if (!client->has_answer) {
            accept_move(client, named, move);
        }
    }
    if (json_array_size(moves) == 0) {
        return refuse(&client->fault, 0, "the bot suggested no move");
    }
    return client->has_answer || refuse(&client->fault, 0, "the bot named an illegal move: %s",
                                        tbp_name_move(first).text);
}

static bool was_just_answered(const TbpClient *client, const Position *seen) {
    if (client->stage != STAGE_IDLE || client->suggestions == NULL) {
        return false;
    }
    TbpState earlier = TBP_GAME->describe(&client->position);
    TbpState later = TBP_GAME->describe(seen);
    return earlier.queue.length == later.queue.length && goes_on_from(&earlier, &later);
}

void tbp_client_ask(TbpClient *client, const Position *seen, const MoveList *offered, Millis now) {
    bool is_repeat = was_just_answered(client, seen);
    client->position = *seen;
    client->offered = offered != NULL ? *offered : (MoveList){0};
    client->has_answer = false;
    client->is_asked = !is_repeat || !choose_among(client, client->suggestions);
    if (client->is_asked && (client->stage == STAGE_IDLE || client->stage == STAGE_THINKING)) {
        begin_thinking(client, now);
    }
}

static bool take_suggestion(TbpClient *client, const json_t *message, Millis now) {
    json_t *moves = json_object_get(message, "moves");
    bool is_stale = client->is_asked;
    if (!is_stale && json_array_size(moves) == 0 && ++client->empty_answers < EMPTY_ANSWERS) {
        enter(client, STAGE_THINKING, now + RETRY_MS);
        return true;
    }
    if (!is_stale && !choose_among(client, moves)) {
        return false;
    }
    tbp_move_info_read(&client->move_info, message);
    client->suggestions = is_stale ? NULL : json_incref(moves);
    go_on(client, now);
    return true;
}

static Span string_in(const json_t *message, const char *key) {
    const char *string = json_string_value(json_object_get(message, key));
    return span_of(string != NULL ? string : "");
}

static void take_info(TbpClient *client, const json_t *message, Millis now) {
    Span name = string_in(message, "name");
    for (size_t i = 0; i < name.length && i + 1 < sizeof client->name.text; i++) {
        char letter = name.start[i];
        client->name.text[i] = (char)(letter >= ' ' && letter <= '~' ? letter : '?');
    }
    tbp_open_message(&client->unsent, "rules");
    json_put_string(&client->unsent, "randomizer", TBP_RANDOMIZER);
    tbp_close_message(&client->unsent);
    enter(client, STAGE_READY, now + TBP_LAUNCH_MS);
}

// The protocol says to ignore what is not known.
static bool take_message(TbpClient *client, const json_t *message, Millis now) {
    if (tbp_has_type(message, "error")) {
        return refuse(&client->fault, 0, "the bot refused to play: %s",
                      span_quote(string_in(message, "reason")).text);
    }
    if (client->stage == STAGE_INFO && tbp_has_type(message, "info")) {
        take_info(client, message, now);
    } else if (client->stage == STAGE_READY && tbp_has_type(message, "ready")) {
        go_on(client, now);
    } else if (client->stage == STAGE_SUGGESTION && tbp_has_type(message, "suggestion")) {
        return take_suggestion(client, message, now);
    }
    return true;
}

static bool take_line(TbpClient *client, Span line, Millis now) {
    json_t *message = tbp_read_message(line, &client->fault);
    bool ok = message != NULL && take_message(client, message, now);
    json_decref(message);
    return ok;
}

static bool take_lines(TbpClient *client, Millis now) {
    Text *received = &client->received;
    Span rest = {text_string(received), received->length};
    while (client->stage != STAGE_IDLE && span_contains(rest, '\n')) {
        Span line = span_trim(span_take_until(&rest, '\n'));
        if (line.length > 0 && !take_line(client, line, now)) {
            return false;
        }
    }
    text_drop_front(received, received->length - rest.length);
    if (received->failed || client->unsent.failed) {
        return refuse(&client->fault, 0, "out of memory");
    }
    return received->length <= TBP_LONGEST_LINE ||
           refuse(&client->fault, 0, "the bot wrote a line that never ends");
}

static bool watch_time(TbpClient *client, Millis now) {
    if (now < client->deadline) {
        return true;
    }
    if (client->stage == STAGE_THINKING) {
        tbp_write_message(&client->unsent, "suggest");
        enter(client, STAGE_SUGGESTION, now + TBP_ANSWER_MS);
        return true;
    }
    int allowed = client->stage == STAGE_SUGGESTION ? TBP_ANSWER_MS : TBP_LAUNCH_MS;
    return refuse(&client->fault, 0, "the bot did not answer within %d seconds",
                  (int)(allowed / SECOND_MS));
}

static bool converse(TbpClient *client, Millis now) {
    bool is_open = child_read(&client->child, &client->received);
    if (!take_lines(client, now)) {
        return false;
    }
    if (!is_open) {
        int status = child_end(&client->child, 0);
        return refuse(&client->fault, 0, "the bot ended, with exit status %d", status);
    }
    bool is_in_time = watch_time(client, now);
    child_write(&client->child, &client->unsent);
    return is_in_time;
}

static bool is_awaited(const TbpClient *client) {
    return client->stage != STAGE_IDLE && client->stage != STAGE_FORFEITED;
}

TbpStatus tbp_client_poll(TbpClient *client, Millis now, Move *move) {
    if (is_awaited(client) && !converse(client, now)) {
        forfeit(client);
    }
    if (client->stage == STAGE_FORFEITED) {
        return TBP_FORFEITED;
    }
    if (!client->has_answer) {
        return TBP_BUSY;
    }
    client->has_answer = false;
    *move = client->answer;
    return TBP_MOVED;
}

int tbp_client_file(const TbpClient *client) {
    return is_awaited(client) ? client->child.output : NO_FILE;
}

Millis tbp_client_deadline(const TbpClient *client) {
    return client->deadline;
}

bool tbp_client_choose(TbpClient *client, const Position *seen, const MoveList *offered,
                       Move *move) {
    tbp_client_ask(client, seen, offered, environment_clock());
    TbpStatus status = TBP_BUSY;
    while ((status = tbp_client_poll(client, environment_clock(), move)) == TBP_BUSY) {
        child_await_output(&client->child, client->deadline - environment_clock());
    }
    return status == TBP_MOVED;
}

const char *tbp_client_name(const TbpClient *client) {
    return client->name.text;
}

TbpMoveInfo tbp_client_move_info(const TbpClient *client) {
    return client->move_info;
}

const Error *tbp_client_fault(const TbpClient *client) {
    return client->stage == STAGE_FORFEITED ? &client->fault : NULL;
}
