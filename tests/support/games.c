#include "support/games.h"

#include "formats/replay.h"
#include "games/list.h"
#include "support/seat.h"

#include <stdio.h>

static void check_setups(SetupCheck *check, bool is_solo) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int variant = 0;
             variant < (is_solo ? game_solo_variants(GAMES[i]) : GAMES[i]->variant_count);
             variant++) {
            Setup setup = setup_new(GAMES[i], variant, 4, UINT64_MAX - (uint64_t)variant);
            check(&setup);
        }
    }
}

void setups_for_each(SetupCheck *check) {
    check_setups(check, false);
}

void solo_setups_for_each(SetupCheck *check) {
    check_setups(check, true);
}

Text replay_of(const Session *session) {
    Text text = {0};
    replay_write(session, run_clock(&session->run), &text);
    return text;
}

Text golden_file(const char *name) {
    char buffer[BUFSIZ];
    snprintf(buffer, sizeof buffer, "%s/replays/%s", TESTS_DIR, name);
    FILE *file = fopen(buffer, "rb");
    assert_non_null(file);
    Text text = {0};
    for (size_t count; (count = fread(buffer, 1, sizeof buffer, file)) > 0;) {
        text_add_bytes(&text, buffer, count);
    }
    fclose(file);
    return text;
}

Text text_replacing(const Text *text, const char *from, const char *to) {
    const char *whole = text_string(text);
    assert_contains(whole, from);
    const char *at = strstr(whole, from);
    Text changed = {0};
    text_printf(&changed, "%.*s%s%s", (int)(at - whole), whole, to, at + strlen(from));
    return changed;
}

Text text_with_new_checksum(const Text *text, const char *from, const char *to) {
    Text changed = text_replacing(text, from, to);
    Document document = {.rest = span_of(text_string(&changed)), .checksum = CHECKSUM_START};
    DocumentLine line = document_find_checksum(&document);
    const char *digits = line.text.start + line.text.length + 1;
    Text result = {0};
    text_add_bytes(&result, changed.data, (size_t)(digits - changed.data));
    writer_end_line(&(Writer){.out = &result}, line.checksum);
    text_add(&result, strchr(digits, '\n') + 1);
    text_free(&changed);
    return result;
}

void assert_same_game(const Session *a, const Session *b) {
    Session alike = *b;
    alike.started = a->started;
    alike.paused = a->paused;
    assert_string_equal(session_state(a).text, session_state(&alike).text);
    assert_int_equal(run_time(&a->run), run_time(&b->run));
}
