// The library's handle of a coach, with its last hint.
#include "analysis/explain.h"
#include "analysis/hint.h"
#include "hosts/library/handle.h"
#include "hosts/library/results.h"

struct tsubu_coach {
    Coach *core;
    Hint hint;
};

static const Effort EFFORTS[] = {
    [TSUBU_EFFORT_FAST] = EFFORT_FAST,
    [TSUBU_EFFORT_NORMAL] = EFFORT_NORMAL,
    [TSUBU_EFFORT_DEEP] = EFFORT_DEEP,
};

static const Language LANGUAGES[] = {
    [TSUBU_ENGLISH] = LANGUAGE_ENGLISH,
    [TSUBU_JAPANESE] = LANGUAGE_JAPANESE,
};

int32_t tsubu_coach_new(tsubu_coach **coach) {
    if (coach == NULL) {
        return TSUBU_ERROR_NULL;
    }
    Coach *core = coach_new(NULL);
    *coach = core != NULL ? calloc(1, sizeof **coach) : NULL;
    if (*coach == NULL) {
        coach_free(core);
        return TSUBU_ERROR_MEMORY;
    }
    (*coach)->core = core;
    return TSUBU_OK;
}

void tsubu_coach_free(tsubu_coach *coach) {
    if (coach != NULL) {
        coach_free(coach->core);
        free(coach);
    }
}

int32_t tsubu_coach_ask(tsubu_coach *coach, const tsubu_game *game, int32_t effort) {
    if (coach == NULL || game == NULL) {
        return TSUBU_ERROR_NULL;
    }
    if (effort < 0 || effort >= COUNT_OF(EFFORTS)) {
        return TSUBU_ERROR_RANGE;
    }
    Situation situation;
    situation_of_puzzle(&situation, &(Puzzle){.game = game->game, .position = game->position},
                        NULL);
    coach->core->game = game->game;
    if (!hint_find(&coach->hint, coach->core, &situation, EFFORTS[effort])) {
        return TSUBU_ERROR_MEMORY;
    }
    return coach->hint.ranking.count;
}

static int32_t check_rank(const tsubu_coach *coach, int32_t rank) {
    if (coach == NULL) {
        return TSUBU_ERROR_NULL;
    }
    return rank >= 0 && rank < coach->hint.ranking.count ? TSUBU_OK : TSUBU_ERROR_RANGE;
}

tsubu_move tsubu_coach_move(const tsubu_coach *coach, int32_t rank) {
    int32_t result = check_rank(coach, rank);
    return result == TSUBU_OK ? (tsubu_move)coach->hint.ranking.plans[rank].line[0] : result;
}

int32_t tsubu_coach_value(const tsubu_coach *coach, int32_t rank, int64_t *value) {
    int32_t result = value != NULL ? check_rank(coach, rank) : TSUBU_ERROR_NULL;
    if (result == TSUBU_OK) {
        *value = coach->hint.ranking.plans[rank].value;
    }
    return result;
}

int32_t tsubu_coach_line(const tsubu_coach *coach, int32_t rank, tsubu_move *moves,
                         int32_t capacity) {
    int32_t result = check_rank(coach, rank);
    if (result != TSUBU_OK) {
        return result;
    }
    const Plan *plan = &coach->hint.ranking.plans[rank];
    return give_array(plan->line, plan->line_length, sizeof(Move), moves, capacity);
}

int32_t tsubu_coach_why(const tsubu_coach *coach, int32_t rank, int32_t language, char *text,
                        size_t size) {
    int32_t result = check_rank(coach, rank);
    if (result != TSUBU_OK) {
        return result;
    }
    if (language < 0 || language >= COUNT_OF(LANGUAGES)) {
        return TSUBU_ERROR_RANGE;
    }
    Reasons reasons = hint_reasons(&coach->hint, rank);
    Text sentences = {0};
    reasons_write_sentences(coach->hint.game, &reasons, LANGUAGES[language], &sentences);
    return give_text(&sentences, text, size);
}
