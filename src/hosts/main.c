// The `tsubu` program: the command line, which is handed the terminal games as a function so that
// neither host knows the other.
#include "hosts/cli/commands.h"
#include "hosts/terminal/play.h"

int main(int argc, char **argv) {
    return commands_run(argc, argv, terminal_play);
}
