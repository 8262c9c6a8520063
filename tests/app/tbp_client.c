// Outside bots as players, with mock bots that behave well and badly. The clock is the test's own.
#include "games/list.h"
#include "platform/tbp/client.h"
#include "support/games.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define LOG "tbp-client.log"
#define MOCK(answers) "'" TESTS_DIR "/cases/mock-bot.sh' " LOG " " answers

enum {
    THINKING_MS = 70,
    HANG_MS = 20000,
};

typedef struct {
    TbpClient *client;
    Millis now;
    int witness[2]; // a pipe that the bot and all that it starts inherit
} Rig;

static Rig launch(const char *command) {
    Rig rig = {0};
    remove(LOG);
    assert_int_equal(pipe(rig.witness), 0);
    rig.client = tbp_client_new(&(TbpOptions){command, THINKING_MS, true}, 0);
    close(rig.witness[1]);
    return rig;
}

static void await(int file) {
    assert_int_equal(poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, HANG_MS), 1);
}

static void assert_processes_ended(Rig *rig) {
    await(rig->witness[0]);
    assert_int_equal(read(rig->witness[0], &(char){0}, 1), 0);
    close(rig->witness[0]);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    assert_int_equal(errno, ECHILD);
}

// Thinking time passes at once, and no other time passes. Gives the move, or why it forfeited.
static Printed answer(Rig *rig) {
    Move move = 0;
    TbpStatus status = TBP_BUSY;
    while ((status = tbp_client_poll(rig->client, rig->now, &move)) == TBP_BUSY) {
        Millis deadline = tbp_client_deadline(rig->client);
        if (deadline <= rig->now + THINKING_MS) {
            rig->now = deadline;
        } else {
            await(tbp_client_file(rig->client));
        }
    }
    Text text = {0};
    text_add(&text, status == TBP_MOVED ? TBP_GAME->game->notation->name_move(move).text
                                        : tbp_client_fault(rig->client)->message);
    return printed_from(&text);
}

static Printed ask(Rig *rig, const char *fields) {
    Board board = board_read("game: blocks\n%s", fields);
    tbp_client_ask(rig->client, &board.position, NULL, rig->now);
    return answer(rig);
}

TEST(a_bot_is_told_what_is_left_of_the_bag) {
    Rig rig = launch(MOCK("T,north,4,0"));
    ask(&rig, "queue: T I O\nbag: S L\nboard:\n");
    tbp_client_free(rig.client);
    assert_processes_ended(&rig);
    char told[1024] = "";
    FILE *log = fopen(LOG, "r");
    assert_true(fread(told, 1, sizeof told - 1, log) > 0);
    fclose(log);
    assert_contains(told, "\"randomizer\":{\"type\":\"seven_bag\",\"bag_state\":[\"S\",\"L\"]}");
}

// The type of each message that the mock was sent.
static Printed heard(void) {
    FILE *log = fopen(LOG, "r");
    Text types = {0};
    for (char type[16]; fscanf(log, "{\"type\":\"%15[a-z_]%*[^\n]\n", type) == 1;) {
        text_printf(&types, "%s ", type);
    }
    fclose(log);
    return printed_from(&types);
}

TEST(a_bot_keeps_its_search_until_garbage_lands) {
    Rig rig = launch(MOCK("I,south,2,0 O,north,8,0 T,north,1,2"));
    assert_string_equal(ask(&rig, "queue: T I O\nboard:\n").text, "hold-I1u1");
    assert_int_equal(rig.now, THINKING_MS);
    assert_int_equal(tbp_client_deadline(rig.client), NEVER);
    assert_string_equal(ask(&rig, "queue: O S Z\nhold: T\nboard:\nIIII......\n").text, "O9u1");
    assert_string_equal(
        ask(&rig, "queue: S Z L\nhold: T\nboard:\n........OO\nIIII....OO\nXXXXXXXX.X\n").text,
        "hold-T1u3");
    assert_string_equal(heard().text,
                        "rules start suggest play new_piece new_piece suggest stop start suggest ");
    assert_string_equal(tbp_client_name(rig.client), "Mock?");
    tbp_client_free(rig.client);
    assert_processes_ended(&rig);
}

TEST(the_first_legal_move_is_played_and_a_slow_starter_is_asked_again) {
    Rig rig = launch(MOCK("'' '' 'T,north,4,9 Z,north,4,0 T,north,4,0 T,north,1,0'"));
    assert_string_equal(ask(&rig, "queue: T I O\nboard:\n").text, "T4u1");
    tbp_client_free(rig.client);
    assert_processes_ended(&rig);
}

TEST(a_piece_that_has_fallen_too_far_takes_the_next_suggestion_that_it_can) {
    Rig rig = launch(MOCK("'T,north,1,0 T,north,8,0 T,north,4,0' I,north,1,0"));
    Board board = board_read("game: blocks\nqueue: T I O\nboard:\n");
    MoveList offered = {1, {board_find_move(&board, "T5u1")}};
    tbp_client_ask(rig.client, &board.position, &offered, rig.now);
    assert_string_equal(answer(&rig).text, "T1u1");
    offered.moves[offered.count++] = board_find_move(&board, "T4u1");
    tbp_client_ask(rig.client, &board.position, &offered, rig.now);
    assert_string_equal(answer(&rig).text, "T4u1");
    assert_contains(ask(&rig, "queue: I O\nboard:\n....T.....\n...TTT....\n").text, "illegal");
    assert_string_equal(heard().text, "rules start suggest play suggest ");
    tbp_client_free(rig.client);
    assert_processes_ended(&rig);
}

// Polls until the bot has been asked to suggest.
static void run_to_suggest(Rig *rig) {
    Board board = board_read("game: blocks\nqueue: T I O\nboard:\n");
    tbp_client_ask(rig->client, &board.position, NULL, 0);
    while (tbp_client_deadline(rig->client) != THINKING_MS) {
        await(tbp_client_file(rig->client));
        assert_int_equal(tbp_client_poll(rig->client, 0, &(Move){0}), TBP_BUSY);
    }
    rig->now = THINKING_MS;
    assert_int_equal(tbp_client_poll(rig->client, rig->now, &(Move){0}), TBP_BUSY);
}

TEST(the_answer_to_a_question_that_was_replaced_is_dropped) {
    Rig rig = launch(MOCK("T,north,4,0 T,north,1,0"));
    run_to_suggest(&rig);
    assert_string_equal(ask(&rig, "queue: T S\nboard:\n").text, "T1u1");
    tbp_client_free(rig.client);
    assert_processes_ended(&rig);
}

TEST(a_bad_bot_forfeits_with_the_cause_and_is_ended) {
    static const char *const CASES[][2] = {
        {"./no-such-bot", "ended, with exit status 127"},
        {MOCK("'!exit 3'"), "ended, with exit status 3"},
        {MOCK("'!kill -KILL $$'"), "ended, with exit status 137"},
        {"sleep 99 & echo hello; wait", "\"hello\" is no message"},
        {"cat /dev/zero", "a line that never ends"},
        {"echo '{\"type\":\"error\",\"reason\":\"unsupported_rules\"}'; cat", "unsupported_rules"},
        {MOCK(""), "suggested no move"},
        {MOCK("T,north,4,7"), "illegal move: T north at 4,7"},
        {MOCK("O,north,4,0"), "illegal move: O north at 4,0"},
        {MOCK("T,sideways,4,0"), "\"orientation\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rig rig = launch(CASES[i][0]);
        Printed cause = ask(&rig, "queue: T I O\nboard:\n");
        assert_contains(cause.text, CASES[i][1]);
        assert_processes_ended(&rig);
        assert_string_equal(ask(&rig, "queue: T\nboard:\n").text, cause.text);
        tbp_client_free(rig.client);
    }
}

static void assert_times_out(Rig *rig, Millis allowed, const char *cause) {
    assert_int_equal(tbp_client_poll(rig->client, rig->now + allowed - 1, &(Move){0}), TBP_BUSY);
    rig->now += allowed;
    assert_contains(answer(rig).text, cause);
    assert_processes_ended(rig);
    tbp_client_free(rig->client);
}

TEST(so_does_one_that_hangs_or_only_chatters) {
    Rig rig = launch("trap '' TERM; sleep 99");
    assert_times_out(&rig, TBP_LAUNCH_MS, "within 10 seconds");
    rig = launch(MOCK("'!sleep 99'"));
    run_to_suggest(&rig);
    assert_times_out(&rig, TBP_ANSWER_MS, "within 5 seconds");
    rig = launch(MOCK("'!yes {\\\"type\\\":\\\"gossip\\\"}'"));
    run_to_suggest(&rig);
    await(tbp_client_file(rig.client));
    assert_times_out(&rig, TBP_ANSWER_MS, "within 5 seconds");
}

TEST(a_bot_does_not_outlive_a_program_that_dies) {
    Rig rig = {0};
    assert_int_equal(pipe(rig.witness), 0);
    pid_t program = fork();
    if (program == 0) {
        tbp_client_new(&(TbpOptions){.command = "sleep 99; sleep 99"}, 0);
        _exit(0);
    }
    close(rig.witness[1]);
    assert_int_equal(waitpid(program, NULL, 0), program);
    assert_processes_ended(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_is_told_what_is_left_of_the_bag),
        cmocka_unit_test(a_bot_keeps_its_search_until_garbage_lands),
        cmocka_unit_test(the_first_legal_move_is_played_and_a_slow_starter_is_asked_again),
        cmocka_unit_test(a_piece_that_has_fallen_too_far_takes_the_next_suggestion_that_it_can),
        cmocka_unit_test(the_answer_to_a_question_that_was_replaced_is_dropped),
        cmocka_unit_test(a_bad_bot_forfeits_with_the_cause_and_is_ended),
        cmocka_unit_test(so_does_one_that_hangs_or_only_chatters),
        cmocka_unit_test(a_bot_does_not_outlive_a_program_that_dies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
