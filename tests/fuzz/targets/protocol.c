// The protocol, at both ends. A line goes to one of three peers of a server, or with "<" to a page.
// Its first character says which, or else lets time pass, cuts a connection or presses a key.
#include "formats/match_file.h"
#include "fuzz/exercise.h"
#include "net/client.h"
#include "net/rooms/server.h"

static const char PEER_MARKS[] = "abc";

enum {
    PEERS = sizeof PEER_MARKS - 1,
    LONGEST_WAIT_MS = 200000,
};

typedef struct {
    Server server;
    Peer *peers[PEERS];
    Client client;
    Millis now;
} World;

static Millis date(void) {
    return 1;
}

static uint64_t no_secret(void) {
    return 1;
}

static void wake(Peer *peer) {
    (void)peer;
}

static const ServerHost HOST = {date, no_secret, wake};

static void cut(World *world, int index) {
    if (world->peers[index] != NULL) {
        server_disconnect(&world->server, world->peers[index], world->now);
        world->peers[index] = NULL;
    }
}

static void tell_server(World *world, int index, Span line) {
    if (world->peers[index] == NULL) {
        world->peers[index] = server_connect(&world->server, NULL, world->now);
    }
    server_receive(&world->server, world->peers[index], line, world->now);
    server_receive(&world->server, world->peers[index], span_of("\n"), world->now);
    if (world->peers[index]->denial != DENIAL_NONE) {
        cut(world, index);
    }
}

static void take_line(World *world, Span line) {
    Client *client = &world->client;
    int index = span_take_letter(&line, PEER_MARKS);
    uint64_t number = 0;
    if (index >= 0) {
        tell_server(world, index, line);
    } else if (span_take_prefix(&line, "<")) {
        client_connected(client, world->now);
        client_receive(client, line, world->now);
        client_receive(client, span_of("\n"), world->now);
    } else if (span_take_prefix(&line, "+") && span_to_number(line, &number)) {
        world->now += (Millis)(number % LONGEST_WAIT_MS);
        server_advance(&world->server, world->now);
    } else if (span_take_prefix(&line, "-") && span_to_number(line, &number)) {
        cut(world, (int)(number % PEERS));
    } else if (span_take_prefix(&line, "!")) {
        client_perform(client, line.length % 2 == 0 ? INPUT_PRESS : INPUT_RELEASE, BUTTON_DOWN, 0);
    }
    client_advance(client, world->now);
}

// What a server has decided, the inputs must bear out. A page only has to survive its own.
static void exercise_transcript(const Transcript *transcript, bool is_servers) {
    if (!transcript_has_match(transcript)) {
        return;
    }
    MatchLog log;
    assert(transcript_play(transcript, transcript->round_count, &log));
    for (int i = 0; is_servers && i < transcript->round_count; i++) {
        assert(i < log.round_count &&
               log.rounds[i].winner == transcript->rounds[i].decision.winner);
    }
    Text file = {0};
    match_file_write(&log, &file);
    match_log_close(&log);
    Refusal refusal;
    assert(match_file_read(file.data, file.length, &log, &refusal));
    match_log_close(&log);
    text_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    World *world = calloc(1, sizeof *world);
    world->server = (Server){.host = &HOST, .most_peers = MOST_PEERS};
    Secret code = secret_new(no_secret, CODE_LENGTH);
    Secret token = secret_new(no_secret, TOKEN_LENGTH);
    client_open(&world->client, &code, &token, 0);
    for (Span rest = {(const char *)data, size}; rest.length > 0;) {
        take_line(world, span_take_until(&rest, '\n'));
    }
    for (int i = 0; i < PEERS; i++) {
        cut(world, i);
    }
    for (size_t i = 0; i < world->server.room_count; i++) {
        exercise_transcript(&world->server.rooms[i]->referee.transcript, true);
    }
    exercise_transcript(&world->client.room.transcript, false);
    client_close(&world->client);
    server_free(&world->server);
    free(world);
    return 0;
}
