// Tsubu as a bot of the Tetris Bot Protocol, and the protocol's way of naming moves.
#include "platform/tbp/messages.h"
#include "platform/tbp/server.h"
#include "support/games.h"

#define MOVE(piece, orientation, x, y)                                                             \
    "{\"location\":{\"type\":\"" piece "\",\"orientation\":\"" orientation "\",\"x\":" #x          \
    ",\"y\":" #y "},\"spin\":\"none\"}"
#define PLAY(...) "{\"type\":\"play\",\"move\":" MOVE(__VA_ARGS__) "}"

static TbpServer open_server(void) {
    TbpServer server;
    Text info = {0};
    assert_true(tbp_server_open(&server, EFFORT_FAST, &info));
    assert_contains(printed_from(&info).text, "\"features\":[\"randomizer\",\"move_info\"]}\n");
    return server;
}

// The answer, or the cause of the refusal.
static Printed tell(TbpServer *server, const char *line) {
    Text out = {0};
    Error error;
    if (!tbp_server_take(server, span_of(line), &out, &error)) {
        text_add(&out, error.message);
    }
    return printed_from(&out);
}

static Text start_message(const char *fields) {
    Board board = board_read("game: blocks\n%s", fields);
    TbpState state = TBP_GAME->describe(&board.position);
    Text message = {0};
    tbp_write_start(&message, &state);
    return message;
}

static void start(TbpServer *server, const char *fields) {
    Text message = start_message(fields);
    assert_string_equal(tell(server, text_string(&message)).text, "");
    text_free(&message);
}

// The first move suggested, or "none".
static Name suggestion(TbpServer *server) {
    Text out = {0};
    Error error;
    assert_true(tbp_server_take(server, span_of("{\"type\":\"suggest\"}"), &out, &error));
    json_t *message = tbp_read_message(span_of(text_string(&out)), &error);
    assert_true(tbp_has_type(message, "suggestion"));
    json_t *first = json_array_get(json_object_get(message, "moves"), 0);
    json_t *nodes = json_object_get(json_object_get(message, "move_info"), "nodes");
    assert_int_equal(json_integer_value(nodes) > 0, first != NULL);
    TbpMove move;
    Name name = tbp_read_move(first, &move, &error) ? tbp_name_move(move) : (Name){"none"};
    json_decref(message);
    text_free(&out);
    return name;
}

#define assert_board(server, rows)                                                                 \
    assert_string_equal(position_rows(TBP_GAME->game, &(server).position).text, rows)

TEST(pieces_are_placed_by_the_centres_that_the_protocol_gives) {
    static const char *const CASES[][2] = {
        {PLAY("I", "north", 4, 0), "...IIII..."},
        {PLAY("I", "south", 4, 0), "..IIII...."},
        {PLAY("I", "east", 0, 2), "I........./I........./I........./I........."},
        {PLAY("I", "west", 9, 1), ".........I/.........I/.........I/.........I"},
        {PLAY("O", "north", 4, 0), "....OO..../....OO...."},
        {PLAY("O", "east", 4, 1), "....OO..../....OO...."},
        {PLAY("O", "south", 4, 1), "...OO...../...OO....."},
        {PLAY("O", "west", 4, 0), "...OO...../...OO....."},
        {PLAY("T", "north", 4, 0), "....T...../...TTT...."},
        {PLAY("T", "east", 0, 1), "T........./TT......../T........."},
        {PLAY("S", "south", 4, 1), "....SS..../...SS....."},
        {PLAY("Z", "west", 4, 1), "....Z...../...ZZ...../...Z......"},
        {PLAY("L", "south", 1, 1), "LLL......./L........."},
        {PLAY("J", "west", 9, 1), ".........J/.........J/........JJ"},
    };
    TbpServer server = open_server();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char fields[] = "queue: ?\nboard:\n";
        *strchr(fields, '?') = *(strstr(CASES[i][0], "\",\"orientation") - 1);
        start(&server, fields);
        assert_string_equal(tell(&server, CASES[i][0]).text, "");
        assert_board(server, CASES[i][1]);
    }
    tbp_server_close(&server);
}

TEST(every_move_of_a_game_reads_back_as_itself) {
    const Game *game = TBP_GAME->game;
    Play play;
    Position opening = game_start(game, 0, 1);
    play_init(&play, game, &opening, 3, (PracticeOptions){0});
    Random random = random_new(3, STREAM_PLAYER);
    while (!play.position.over) {
        MoveList moves;
        TBP_GAME->list_moves(&play.position, &moves);
        for (int i = 0; i < moves.count; i++) {
            Move found = 0;
            assert_true(
                TBP_GAME->find_move(&play.position, TBP_GAME->locate(moves.moves[i]), &found));
            assert_int_equal(found, moves.moves[i]);
        }
        play_move(&play, moves.moves[random_below(&random, moves.count)]);
    }
    assert_true(play.position.moves > 10);
}

TEST(it_follows_holds_and_new_pieces_and_finds_the_spin) {
    TbpServer server = open_server();
    assert_string_equal(tell(&server, "{\"type\":\"rules\",\"randomizer\":\"new\"}").text,
                        "{\"type\":\"ready\"}\n");
    start(&server, "queue: T O\nboard:\nXXXX......\nXXX...XXXX\nXXXX.XXXXX\n");
    assert_string_equal(tell(&server, PLAY("O", "north", 8, 2)).text, "");
    assert_string_equal(suggestion(&server).text, "none");
    assert_string_equal(tell(&server, "{\"type\":\"new_piece\",\"piece\":\"T\"}\r").text, "");
    assert_string_equal(suggestion(&server).text, "T south at 4,1");
    tell(&server, "{\"type\":\"stop\"}");
    assert_string_equal(suggestion(&server).text, "none");
    assert_string_equal(tell(&server, "{\"type\":\"later\"}").text, "");
    assert_false(server.has_quit);
    tell(&server, "{\"type\":\"quit\"}");
    assert_true(server.has_quit);
    tbp_server_close(&server);
}

TEST(a_move_that_only_other_rules_reach_is_followed) {
    TbpServer server = open_server();
    start(&server, "queue: O\nboard:\nXXXXX.....\n..XXX.....\n..XXX.....\n");
    assert_string_equal(tell(&server, PLAY("O", "north", 0, 0)).text, "");
    assert_board(server, "XXXXX...../OOXXX...../OOXXX.....");
    tbp_server_close(&server);
}

TEST(after_a_bad_change_it_suggests_nothing_until_the_next_start) {
    static const char *const CASES[][2] = {
        {PLAY("T", "north", 4, 5), "T north at 4,5 is not legal"},
        {PLAY("T", "north", 0, 0), "not legal"},
        {PLAY("T", "north", 99999999999, 0), "not legal"},
        {PLAY("Z", "north", 4, 0), "not legal"},
        {PLAY("T", "up", 4, 0), "\"orientation\""},
        {"{\"type\":\"play\"}", "\"location\""},
        {"{\"type\":\"new_piece\",\"piece\":\"G\"}", "\"piece\""},
    };
    TbpServer server = open_server();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start(&server, "queue: T I\nboard:\n");
        assert_contains(tell(&server, "[1").text, "no message");
        assert_string_not_equal(suggestion(&server).text, "none");
        assert_contains(tell(&server, CASES[i][0]).text, CASES[i][1]);
        assert_string_equal(suggestion(&server).text, "none");
    }
    tbp_server_close(&server);
}

TEST(a_bad_start_names_its_field) {
    static const char *const CASES[][3] = {
        {"\"hold\":null", "\"hold\":\"Q\"", "\"hold\""},
        {"[\"T\"", "[7", "\"queue\""},
        {"\"combo\":0", "\"combo\":\"0\"", "\"combo\""},
        {"false", "0", "\"back_to_back\""},
        {"[[null,", "[[", "\"board\""},
        {"[[null,", "[[1,", "\"board\""},
    };
    TbpServer server = open_server();
    Text good = start_message("queue: T I\nboard:\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text bad = text_replacing(&good, CASES[i][0], CASES[i][1]);
        assert_contains(tell(&server, text_string(&bad)).text, CASES[i][2]);
        text_free(&bad);
    }
    text_free(&good);
    tbp_server_close(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_placed_by_the_centres_that_the_protocol_gives),
        cmocka_unit_test(every_move_of_a_game_reads_back_as_itself),
        cmocka_unit_test(it_follows_holds_and_new_pieces_and_finds_the_spin),
        cmocka_unit_test(a_move_that_only_other_rules_reach_is_followed),
        cmocka_unit_test(after_a_bad_change_it_suggests_nothing_until_the_next_start),
        cmocka_unit_test(a_bad_start_names_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
