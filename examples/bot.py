"""A Blocks bot that keeps its stack low and whole, and counts how often the coach agrees.

The replay goes to standard output:

    python3 bot.py | tsubu verify -

If libtsubu is not in a system folder, name its folder in LD_LIBRARY_PATH.
"""

import sys
from ctypes import CDLL, POINTER, byref, create_string_buffer
from ctypes import c_char_p, c_int32, c_int64, c_size_t, c_uint64, c_void_p

SEED = 1
GAME_MOVES = 50
EFFORT_FAST = 0
WEIGHTS = {b"lines": 2, b"holes": -4, b"height": -1, b"over": -1000}

library = CDLL("libtsubu.so.0")
library.tsubu_error_text.restype = c_char_p


def check(result, function, _arguments):
    if result is not None and result < 0:
        raise RuntimeError(f"{function.__name__}: {library.tsubu_error_text(result).decode()}")
    return result


def declare(name, result, *arguments):
    function = getattr(library, f"tsubu_{name}")
    function.restype, function.argtypes, function.errcheck = result, arguments, check
    return function


Handle, Made, Buffer = c_void_p, POINTER(c_void_p), (c_char_p, c_size_t)
new = declare("new", c_int32, Made, c_char_p, c_char_p, c_char_p, c_uint64, *Buffer)
free = declare("free", None, Handle)
moves = declare("moves", c_int32, Handle, POINTER(c_int32), c_int32)
move_fact = declare("move_fact", c_int64, Handle, c_int32, c_char_p)
play = declare("play", c_int32, Handle, c_int32)
fact = declare("fact", c_int64, Handle, c_char_p)
replay = declare("replay", c_int32, Handle, *Buffer)
coach_new = declare("coach_new", c_int32, Made)
coach_free = declare("coach_free", None, Handle)
coach_ask = declare("coach_ask", c_int32, Handle, Handle, c_int32)
coach_move = declare("coach_move", c_int32, Handle, c_int32)


def choose(game):
    legal = (c_int32 * moves(game, None, 0))()
    moves(game, legal, len(legal))
    return max(legal, key=lambda move: sum(
        weight * move_fact(game, move, name) for name, weight in WEIGHTS.items()))


def main():
    game, coach = Handle(), Handle()
    new(byref(game), b"blocks", b"marathon", None, SEED, None, 0)
    coach_new(byref(coach))
    agreed = 0
    while fact(game, b"moves") < GAME_MOVES and not fact(game, b"over"):
        move = choose(game)
        coach_ask(coach, game, EFFORT_FAST)
        agreed += move == coach_move(coach, 0)
        play(game, move)
    print(f"score {fact(game, b'score')}, the coach agreed {agreed} times", file=sys.stderr)

    text = create_string_buffer(replay(game, None, 0) + 1)
    replay(game, text, len(text))
    print(text.value.decode(), end="")
    coach_free(coach)
    free(game)


if __name__ == "__main__":
    main()
