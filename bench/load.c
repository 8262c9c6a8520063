// Plays many matches at once on a server, with the page's own client, and times how long each
// side's inputs take to reach the other. It connects only to this machine, and stops by itself.
//
// Usage: load PORT MATCHES SECONDS
#include "games/blocks/game.h"
#include "games/stones/game.h"
#include "net/client.h"
#include "platform/environment.h"
#include "tools/duel.h"

#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

enum {
    MOST_MATCHES = 3000,
    MOST_SECONDS = 3600,
    SCRIPTS = 16,
    MOVE_MS = 333, // a fast player's pace
    // Each player is woken this often, and a share of them every millisecond. A page sends at every
    // fourth frame of 16 ms, and so just as often.
    FRAME_MS = 64,
    JOINING_MS = 10000, // over which the matches begin; nothing is timed until as long again
    STAMPS = 64,
    BUCKET_US = 100,
    BUCKETS = 10000,
};

typedef struct Player Player;

// When a line was sent, by the time up to which it made its side's inputs known.
typedef struct {
    int round;
    Millis known;
    lws_usec_t sent_at;
} Stamp;

struct Player {
    Client client;
    Player *rival;
    const MatchLog *script;
    struct lws *socket;
    Millis starts_at;
    bool has_dialled;
    int epoch;
    size_t played; // of the script's round
    int ready_epoch;
    Stamp stamps[STAMPS];
    int stamps_made;
    int stamps_met;
};

typedef struct {
    struct lws_context *context;
    lws_sorted_usec_list_t timer;
    int port;
    Player *players;
    int count;
    Millis began_at;
    Millis seconds;
    Millis woken_at;
    int64_t relays[BUCKETS];
    int64_t inputs;
    int64_t matches;
    int64_t waited;
    int failures;
} Load;

static bool is_timed(const Load *load) {
    return environment_clock() > load->began_at + 2 * (Millis)JOINING_MS;
}

static void note_arrivals(Load *load, Player *player) {
    const Transcript *transcript = &player->client.room.transcript;
    Player *sender = player->rival;
    for (; sender->stamps_met < sender->stamps_made; sender->stamps_met++) {
        const Stamp *stamp = &sender->stamps[sender->stamps_met % STAMPS];
        if (!transcript_is_live(transcript) || stamp->round != player->client.epoch) {
            continue;
        }
        if (stamp->known > transcript_round(transcript)->tracks[sender->client.room.side].known) {
            return;
        }
        int bucket = (int)min_millis((lws_now_usecs() - stamp->sent_at) / BUCKET_US, BUCKETS - 1);
        load->relays[bucket] += is_timed(load);
    }
}

static int send_output(Player *player) {
    Text *out = &player->client.out;
    unsigned char frame[LWS_PRE + LONGEST_LINE];
    if (out->length == 0 || out->length > LONGEST_LINE) {
        return out->length == 0 ? 0 : -1;
    }
    size_t count = out->length;
    memcpy(frame + LWS_PRE, out->data, count);
    if (strstr(out->data, "play ") != NULL) {
        player->stamps[player->stamps_made++ % STAMPS] =
            (Stamp){player->client.epoch, player->client.sent_known, lws_now_usecs()};
    }
    text_clear(out);
    return lws_write(player->socket, frame + LWS_PRE, count, LWS_WRITE_TEXT) < 0 ? -1 : 0;
}

static int on_socket(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                     size_t length) {
    Player *player = user;
    Load *load = lws_context_user(lws_get_context(socket));
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        player->socket = socket;
        client_connected(&player->client, environment_clock());
    } else if (reason == LWS_CALLBACK_CLIENT_RECEIVE) {
        client_receive(&player->client, (Span){in, length}, environment_clock());
        note_arrivals(load, player);
    } else if (reason == LWS_CALLBACK_CLIENT_WRITEABLE) {
        return send_output(player);
    } else if (reason == LWS_CALLBACK_CLIENT_CLOSED ||
               reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR) {
        player->socket = NULL;
        load->failures++;
    }
    return 0;
}

// Each input is made at the very time that the script has it, so the match goes as that did.
static void follow_script(Load *load, Player *player, Millis now) {
    Client *client = &player->client;
    const Transcript *transcript = &client->room.transcript;
    if (player->epoch != client->epoch) {
        player->epoch = client->epoch;
        player->played = 0;
    }
    if (!transcript_is_live(transcript) || !client->pacer.is_going ||
        transcript->round_count > player->script->round_count) {
        return;
    }
    Side side = client->room.side;
    const Journal *journal = &player->script->rounds[transcript->round_count - 1].journals[side];
    for (; player->played < journal->count; player->played++) {
        Input input = journal->inputs[player->played];
        if (client->pacer.origin + input.time > now) {
            return;
        }
        client_advance(client, max_millis(client->pacer.origin + input.time, client->pacer.now));
        if (!client_is_running(client)) {
            return;
        }
        load->inputs += client_perform(client, input.kind, input.subject, input.value);
    }
}

static void dial(Load *load, Player *player, Millis now) {
    player->has_dialled = true;
    player->client.state_at = now;
    lws_client_connect_via_info(&(struct lws_client_connect_info){
        .context = load->context,
        .address = "127.0.0.1",
        .port = load->port,
        .path = "/room",
        .host = "127.0.0.1",
        .userdata = player,
    });
}

static void wake(Load *load, Player *player, Millis now) {
    Client *client = &player->client;
    bool has_room = client_is_player(client) || player->rival->client.state == LINK_JOINED;
    if (!player->has_dialled && now >= player->starts_at && has_room) {
        dial(load, player, now);
    }
    if (player->socket == NULL) {
        return;
    }
    Millis waited = client->pacer.waited;
    follow_script(load, player, now);
    client_advance(client, now);
    load->waited += client->pacer.waited - waited;
    if (client->state == LINK_JOINED && player->ready_epoch != client->epoch &&
        !transcript_is_under_way(&client->room.transcript)) {
        player->ready_epoch = client->epoch;
        load->matches += client->room.side == SIDE_LEFT && client->room.transcript.round_count > 0;
        client_set_ready(client, true);
    }
    if (client->out.length > 0) {
        lws_callback_on_writable(player->socket);
    }
}

static double relay_ms(const Load *load, int64_t total, double share) {
    int bucket = 0;
    for (int64_t seen = load->relays[0]; (double)seen < share * (double)total;) {
        seen += load->relays[++bucket];
    }
    return (bucket + 1) * BUCKET_US / 1000.0;
}

static void report(const Load *load, double seconds) {
    int64_t total = 0;
    for (int i = 0; i < BUCKETS; i++) {
        total += load->relays[i];
    }
    printf("%lld relays: median %.1f ms, 99th percentile %.1f, 99.9th %.1f\n", (long long)total,
           relay_ms(load, total, 0.5), relay_ms(load, total, 0.99), relay_ms(load, total, 0.999));
    printf("%.1f inputs a second each, %lld matches ended, %lld ms waited, %d connections lost\n",
           (double)load->inputs / seconds / load->count, (long long)load->matches,
           (long long)load->waited, load->failures);
}

static void tick(lws_sorted_usec_list_t *timer) {
    Load *load = lws_container_of(timer, Load, timer);
    Millis now = environment_clock();
    for (Millis time = max_millis(load->woken_at, now - FRAME_MS); time < now; time++) {
        for (int i = (int)(time % FRAME_MS); i < load->count; i += FRAME_MS) {
            wake(load, &load->players[i], now);
        }
    }
    load->woken_at = now;
    if (now >= load->began_at + load->seconds * SECOND_MS) {
        report(load, (double)load->seconds);
        exit(load->failures > 0);
    }
    lws_sul_schedule(load->context, 0, timer, tick, LWS_US_PER_MS);
}

static void play_script(int index, MatchLog *log) {
    MatchSetup setup = match_setup_new(index % 2 == 0 ? &BLOCKS : &STONES, USUAL_WINS);
    setup.seed = 100 * (uint64_t)index;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        setup.contestants[side].kind = CONTESTANT_RIVAL;
        setup.contestants[side].level = 6 + (index / 2 + (int)side) % 3;
    }
    match_log_open(log, &setup);
    while (duel_play_round(log, &(DuelOptions){.move_ms = MOVE_MS}) && !match_log_is_over(log)) {
        match_log_next_round(log);
    }
}

static void seat_players(Load *load, const MatchLog *scripts) {
    for (int i = 0; i < load->count; i++) {
        Player *player = &load->players[i];
        const MatchLog *script = &scripts[i / 2 % SCRIPTS];
        Secret code = {""};
        Secret token = {""};
        snprintf(code.text, sizeof code.text, "%0*d", CODE_LENGTH, i / 2);
        snprintf(token.text, sizeof token.text, "%0*d", TOKEN_LENGTH, i);
        client_open(&player->client, &code, &token, load->began_at);
        player->rival = &load->players[i ^ 1];
        player->script = script;
        player->starts_at = load->began_at + (Millis)i * JOINING_MS / load->count;
        if (i % 2 == 0) {
            client_offer(&player->client,
                         &(Terms){script->setup.game, USUAL_WINS, true, script->setup.seed});
        }
    }
}

static bool read_argument(const char *text, uint64_t most, uint64_t *number) {
    return span_to_number(span_of(text), number) && *number > 0 && *number <= most;
}

int main(int argc, char **argv) {
    static const struct lws_protocols PROTOCOLS[] = {{.name = "room", .callback = on_socket}, {0}};
    static MatchLog scripts[SCRIPTS];
    static Load load;
    uint64_t port = 0;
    uint64_t matches = 0;
    uint64_t seconds = 0;
    if (argc != 4 || !read_argument(argv[1], UINT16_MAX, &port) ||
        !read_argument(argv[2], MOST_MATCHES, &matches) ||
        !read_argument(argv[3], MOST_SECONDS, &seconds)) {
        fputs("usage: load PORT MATCHES SECONDS\n", stderr);
        return 2;
    }
    for (int i = 0; i < SCRIPTS; i++) {
        play_script(i, &scripts[i]);
    }
    struct rlimit files = {0};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur =
        files.rlim_max < 3 * (rlim_t)MOST_MATCHES ? files.rlim_max : 3 * (rlim_t)MOST_MATCHES;
    setrlimit(RLIMIT_NOFILE, &files);
    lws_set_log_level(0, NULL);
    load.port = (int)port;
    load.count = 2 * (int)matches;
    load.players = calloc((size_t)load.count, sizeof(Player));
    // With poll(), the load itself would take a whole core, and its delays would be in the figures.
    load.context = lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBEV,
        .user = &load,
    });
    if (load.players == NULL || load.context == NULL) {
        fputs("load: libwebsockets could not start; it needs its plugin for libev\n", stderr);
        return 1;
    }
    load.began_at = environment_clock();
    seat_players(&load, scripts);
    load.seconds = (Millis)seconds;
    tick(&load.timer);
    while (lws_service(load.context, 0) >= 0) {
    }
    return EXIT_FAILURE;
}
