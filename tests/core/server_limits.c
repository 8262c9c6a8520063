// The limits of a server's core, as peers that are not pages meet them.
#include "formats/header_fields.h"
#include "support/network.h"
#include "support/testing.h"

static Server server;
static Millis now;

static void open_server(size_t most_peers) {
    server = (Server){.host = &TEST_SERVER_HOST, .most_peers = most_peers};
    now = 0;
}

static void close_server(void) {
    while (server.peer_count > 0) {
        server_disconnect(&server, server.peers[0], now);
    }
    server_free(&server);
}

static void say(Peer *peer, const char *text) {
    server_receive(&server, peer, span_of(text), now);
}

static Peer *greet(int room) {
    static int tokens;
    Peer *peer = server_connect(&server, NULL, now);
    Text line = {0};
    text_printf(&line, "hello %d %d %012d %026d - none - 0\n", PROTOCOL_VERSION, RULES_VERSION,
                room, ++tokens);
    say(peer, text_string(&line));
    text_free(&line);
    return peer;
}

static Peer *open_room(int room) {
    Peer *peer = greet(room);
    say(peer, "claim left -\nroom blocks 1 0 0 0 0 vacant 0 0 ' vacant 0 0 '\nclaimed\n");
    return peer;
}

static void wait_for(Millis time) {
    now += time;
    server_advance(&server, now);
}

TEST(other_rules_or_another_protocol_are_told_to_update) {
    open_server(MOST_PEERS);
    for (int i = 0; i < 2; i++) {
        Peer *peer = server_connect(&server, NULL, now);
        say(peer, i == 0 ? "hello 1 999 whatever follows\n" : "hello 999 1\n");
        assert_string_equal(text_string(&peer->out), "refused update\n");
    }
    close_server();
}

TEST(one_connection_too_many_is_told_so) {
    open_server(2);
    assert_int_equal(open_room(1)->denial, DENIAL_NONE);
    assert_int_equal(greet(1)->denial, DENIAL_NONE);
    assert_string_equal(text_string(&greet(1)->out), "refused full\n");
    close_server();
}

TEST(one_watcher_too_many_is_told_so) {
    open_server(MOST_PEERS);
    open_room(1);
    for (int i = 0; i < 1 + MOST_WATCHERS; i++) {
        assert_int_equal(greet(1)->denial, DENIAL_NONE);
    }
    assert_int_equal(greet(1)->denial, DENIAL_CROWDED);
    close_server();
}

TEST(a_full_server_gives_up_only_a_room_that_is_empty) {
    open_server(MOST_PEERS);
    Peer *first = open_room(0);
    for (int room = 1; room < MOST_ROOMS; room++) {
        open_room(room);
    }
    assert_int_equal(open_room(MOST_ROOMS)->denial, DENIAL_FULL);
    server_disconnect(&server, first, now);
    assert_non_null(open_room(MOST_ROOMS)->room);
    assert_contains(text_string(&greet(0)->out), "missing");
    close_server();
}

TEST(what_is_idle_is_let_go) {
    open_server(MOST_PEERS);
    Peer *silent = server_connect(&server, NULL, now);
    Peer *host = open_room(1);
    wait_for(GREETING_MS + 1);
    assert_int_equal(silent->denial, DENIAL_IDLE);
    assert_int_equal(host->denial, DENIAL_NONE);
    wait_for(IDLE_MS);
    assert_int_equal(host->denial, DENIAL_IDLE);
    server_disconnect(&server, host, now);
    wait_for(EMPTY_ROOM_MS);
    assert_int_equal(server.room_count, 1);
    wait_for(1);
    assert_int_equal(server.room_count, 0);
    close_server();
}

TEST(a_flood_is_cut_off_and_several_times_a_pages_rate_is_not) {
    open_server(MOST_PEERS);
    Peer *peer = open_room(1);
    for (int i = 0; i < 2000; i++) {
        now += 5;
        say(peer, "ping 1\n");
    }
    int flood = 0;
    for (; peer->denial == DENIAL_NONE; flood++) {
        say(peer, "ping 1\n");
    }
    assert_int_equal(peer->denial, DENIAL_FLOOD);
    assert_in_range(flood, 500, 700);
    close_server();
}

TEST(one_who_does_not_read_is_dropped_and_harms_nobody) {
    open_server(MOST_PEERS);
    Peer *host = open_room(1);
    greet(1);
    Peer *slow = greet(1);
    while (slow->denial == DENIAL_NONE) {
        assert_in_range(slow->out.length, 0, MOST_UNREAD_BYTES);
        now += 10;
        text_clear(&host->out);
        say(host, "name 'Aoi\n");
    }
    assert_int_equal(slow->denial, DENIAL_SLOW_READER);
    assert_int_equal(slow->out.capacity, 0);
    assert_int_equal(host->denial, DENIAL_NONE);
    assert_contains(text_string(&host->out), "'Aoi");
    close_server();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_rules_or_another_protocol_are_told_to_update),
        cmocka_unit_test(one_connection_too_many_is_told_so),
        cmocka_unit_test(one_watcher_too_many_is_told_so),
        cmocka_unit_test(a_full_server_gives_up_only_a_room_that_is_empty),
        cmocka_unit_test(what_is_idle_is_let_go),
        cmocka_unit_test(a_flood_is_cut_off_and_several_times_a_pages_rate_is_not),
        cmocka_unit_test(one_who_does_not_read_is_dropped_and_harms_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
