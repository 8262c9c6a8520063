#include "hosts/cli/commands.h"

#include "base/span.h"
#include "hosts/cli/options.h"
#include "hosts/cli/output.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <tsubu/tsubu.h>

static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,    &WEB_COMMAND,     &SERVE_COMMAND,  &SHOW_COMMAND,   &MOVE_COMMAND,
    &COMPARE_COMMAND, &HINT_COMMAND,    &SOLVE_COMMAND,  &CHANCE_COMMAND, &LINK_COMMAND,
    &LESSONS_COMMAND, &PUZZLES_COMMAND, &VERIFY_COMMAND, &REVIEW_COMMAND, &SIM_COMMAND,
    &MATCH_COMMAND,   &TBP_COMMAND,     &PERFT_COMMAND,  &BENCH_COMMAND,  &SOUND_COMMAND,
    &IMPORT_COMMAND,  &EXPORT_COMMAND,
};

static const char ABOUT_OPERANDS[] =
    "GAME is stones, blocks or cube. POSITION is a pasted fumen, Stones link or\n"
    "2048 board, a file, or - for standard input:\n"
    "\n"
    "  game: stones\n"
    "  queue: RB GY\n"
    "  board:\n"
    "  R.....\n"
    "  RB....\n"
    "\n"
    "REPLAY is a replay or match file, or - for standard input. To review or watch,\n"
    "it may be a link to a game.\n"
    "PLAYER is a rival from level:1 to level:10, or tbp:COMMAND for a Blocks bot\n"
    "that speaks the Tetris Bot Protocol.\n"
    "Exit status: 0 done, 1 the answer is no, 2 bad usage or input.\n";

static void write_overview(Text *out) {
    text_add(out, "Tsubu: three puzzle games on one engine.\n\n"
                  "Usage: tsubu COMMAND [OPTION...]\n\nCommands:\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Command *command = COMMANDS[i];
        text_printf(out, "  %-8s%-20s%s\n", command->name, command->operands, command->summary);
    }
    text_add(out, "\nOptions (tsubu COMMAND --help lists the rest):\n");
    options_describe(OPTION_BIT(OPTION_HELP) | OPTION_BIT(OPTION_VERSION) | OPTION_BIT(OPTION_JSON),
                     out);
    text_printf(out, "\n%s", ABOUT_OPERANDS);
}

static void write_command_help(const Command *command, Text *out) {
    text_printf(out, "tsubu %s: %s.\n\nUsage: tsubu %s %s [OPTION...]\n\nOptions:\n", command->name,
                command->summary, command->name, command->operands);
    options_describe(command->options, out);
    if (command->most_operands > 0) {
        text_printf(out, "\n%s", ABOUT_OPERANDS);
    }
}

static const Command *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
    }
    complain("unknown command %s; try tsubu --help", span_quote(span_of(name)).text);
    return NULL;
}

static Status run_command(Call *call) {
    const Command *command = find_command(call->operands[0]);
    if (command == NULL) {
        return STATUS_BAD_INPUT;
    }
    if (call->options[OPTION_HELP] != NULL) {
        write_command_help(command, &call->out);
        return STATUS_DONE;
    }
    call->operands++;
    call->operand_count--;
    if (call->operand_count < command->fewest_operands ||
        call->operand_count > command->most_operands) {
        complain("usage: tsubu %s %s", command->name, command->operands);
        return STATUS_BAD_INPUT;
    }
    call->json = call->options[OPTION_JSON] != NULL;
    call->colour = output_wants_colour();
    return options_check(call, command) ? command->run(call) : STATUS_BAD_INPUT;
}

static Status run(Call *call) {
    if (call->options[OPTION_VERSION] != NULL) {
        text_printf(&call->out, "tsubu %s\n", tsubu_version());
        return STATUS_DONE;
    }
    if (call->operand_count > 0) {
        return run_command(call);
    }
    write_overview(&call->out);
    if (call->options[OPTION_HELP] != NULL) {
        return STATUS_DONE;
    }
    fputs(text_string(&call->out), stderr);
    text_clear(&call->out);
    return STATUS_BAD_INPUT;
}

int commands_run(int argc, char **argv, PlayFunction *play, ServeFunction *serve) {
    Call call = {.play = play, .serve = serve};
    Status status = options_parse(argc, argv, &call) ? run(&call) : STATUS_BAD_INPUT;
    if (!output_flush(&call)) {
        status = STATUS_BAD_INPUT;
    }
    text_free(&call.out);
    // A shell stops its own loop only for a program that the signal has ended.
    if (call.interrupt != 0) {
        raise(call.interrupt);
    }
    return (int)status;
}
