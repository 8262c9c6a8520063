// The `tsubu` program: the command line, which is handed the terminal games and the server as
// functions so that no host knows another.
#include "hosts/cli/commands.h"
#include "hosts/server/serve.h"
#include "hosts/terminal/play.h"

int main(int argc, char **argv) {
    return commands_run(argc, argv, terminal_play, server_run);
}
