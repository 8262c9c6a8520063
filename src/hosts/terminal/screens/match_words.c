#include "hosts/terminal/screens/match_words.h"

const char *say_rival(Language language, const Game *game, int level, const char *field) {
    return say_named(language, "rival", words_printf("%s.%d.%s", game->name, level, field).text);
}

const char *say_contestant(Language language, const MatchSetup *setup, Side side) {
    const Contestant *contestant = &setup->contestants[side];
    if (contestant->kind == CONTESTANT_RIVAL) {
        return say_rival(language, setup->game, contestant->level, "name");
    }
    if (contestant->kind == CONTESTANT_PROGRAM) {
        return say(language, "versus.program");
    }
    if (setup->is_online) {
        const char *unnamed = side == SIDE_LEFT ? "online.player.left" : "online.player.right";
        return contestant->name.text[0] != '\0' ? contestant->name.text : say(language, unnamed);
    }
    if (setup->contestants[side_other(side)].kind != CONTESTANT_PERSON) {
        return say(language, "versus.you");
    }
    return say(language, side == SIDE_LEFT ? "versus.player.left" : "versus.player.right");
}

Words match_score_name(const Result *result) {
    MatchScore score = result_match_score(result);
    return words_printf("%d–%d", score.wins[SIDE_LEFT], score.wins[SIDE_RIGHT]);
}

Words say_match_score(Language language, const Result *result) {
    int level = result_match_score(result).level;
    Words score = match_score_name(result);
    return level > 0 ? words_printf("%s  %s", say_rival(language, result->game, level, "name"),
                                    score.text)
                     : score;
}

bool save_is_match(const SaveInfo *save) {
    const Setup *setup = &save->request.setup;
    return setup->game->variants[setup->start.variant].is_versus;
}

Result save_result(const SaveInfo *save) {
    return (Result){.game = save->request.setup.game, .score = save->score};
}
