// The ticket that a page stores for its seat: what is damaged, or for another room, is ignored.
#include "net/ticket.h"

#include "support/testing.h"

#define CODE "0123456789AB"
#define TOKEN "AAAAAAAAAAAAAAAAAAAAAAAAAA"
#define FRESH "BBBBBBBBBBBBBBBBBBBBBBBBBB"
#define PACT "CCCCCCCCCCCCCCCCCCCCCCCCCC"
#define KEY CODE " " TOKEN " right " PACT "\n"
#define CLAIM "claim right " PACT "\nroom stones 1 0 0 0 0 here 0 0 'Ann here 0 0 'Bo\n"

TEST(a_ticket_gives_as_much_as_is_whole_and_for_this_room) {
    static const struct {
        const char *ticket;
        const char *token;
        Side side;
    } CASES[] = {
        {KEY CLAIM "claimed\n", TOKEN, SIDE_RIGHT},
        {KEY CLAIM "match stones 1 5 9 'Ann 'Bo\nround 1 0\nkeys left 9 5L\nke", TOKEN, SIDE_NONE},
        {"0123456789AC " TOKEN " right " PACT "\n" CLAIM "claimed\n", FRESH, SIDE_NONE},
        {CODE " - right " PACT "\n" CLAIM "claimed\n", FRESH, SIDE_NONE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        static Client client;
        client_open(&client, &(Secret){CODE}, &(Secret){FRESH}, 0);
        ticket_read(&client, span_of(CASES[i].ticket));
        assert_string_equal(client.token.text, CASES[i].token);
        assert_int_equal(client.room.side, CASES[i].side);
        assert_false(transcript_has_match(&client.room.transcript));
        client_close(&client);
    }
}

TEST(the_spare_seat_is_the_first_that_is_for_this_room) {
    static Client client;
    client_open(&client, &(Secret){CODE}, &(Secret){FRESH}, 0);
    ticket_read_spares(&client, span_of("0123456789AC " PACT " left " PACT "\n" KEY CODE " " PACT
                                        " left " PACT "\n"));
    assert_string_equal(client.spare.token.text, TOKEN);
    assert_int_equal(client.spare.side, SIDE_RIGHT);
    client_close(&client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ticket_gives_as_much_as_is_whole_and_for_this_room),
        cmocka_unit_test(the_spare_seat_is_the_first_that_is_for_this_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
