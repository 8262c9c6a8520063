// Still Garden, the tune of Cube: a kalimba in F Lydian, with room to think between its notes.
#include "sound/repertoire.h"

static const char STEADY[] = "k . . . h . . l | . . h . . . w . | "
                             "k . . . h . . l | . . h . . . . . |";
static const char BOWL[] = "k+r . . . h . . l | . . h . . . w . | "
                           "k . . . h . . l | . . h . . l/l w . |";

static const Phrase PHRASES[] = {
    // a: Fmaj7, G, Em7, Am
    {{
        [VOICE_MELODY] = "A4 C5 G5 - - - E5 - | D5 - - - - - . . | "
                         "G4 B4 E5 - - - D5 - | C5 - - - A4 - . . |",
        [VOICE_HARMONY] = "A3+C4+E4 - - - - - - - | G3+B3+D4 - - - - - - - | "
                          "G3+B3+D4 - - - - - - - | A3+C4+E4 - - - - - - - |",
        [VOICE_BASS] = "F2 - - - - - C3 - | G2 - - - - - - - | "
                       "E2 - - - - - B2 - | A2 - - - - - - - |",
        [VOICE_RHYTHM] = BOWL,
    }},
    // b: Dm7, Em7, Fmaj7, G
    {{
        [VOICE_MELODY] = "A4 D5 A5 - - - F5 - | G5 - - - E5 - D5 - | "
                         "E5 - - C5 - - A4 C5 | D5 - - - - - . . |",
        [VOICE_HARMONY] = "A3+C4+F4 - - - - - - - | G3+B3+E4 - - - - - - - | "
                          "A3+C4+E4 - - - - - - - | G3+B3+D4 - - - - - - - |",
        [VOICE_BASS] = "D2 - - - - - A2 - | E2 - - - - - - - | "
                       "F2 - - - - - C3 - | G2 - - - - - D2 - |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: Dm7, G, C, C
    {{
        [VOICE_MELODY] = "A4 D5 A5 - - - C6 - | B5 - - G5 - - D5 - | "
                         "E5 - - - D5 - G4 - | C5 - - - - - . . |",
        [VOICE_HARMONY] = "A3+C4+F4 - - - - - - - | G3+B3+D4 - - - - - - - | "
                          "G3+D4+E4 - - - - - - - | G3+C4+E4 - - - - - - - |",
        [VOICE_BASS] = "D2 - - - - - A2 - | G2 - - - - - - - | "
                       "C3 - - - - - G2 - | C2 - - - - - E2 - |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // d: Am, Em, Fmaj7, C
    {{
        [VOICE_MELODY] = ". . E5 A5 C6 - - - | B5 - G5 - E5 - - - | "
                         ". . C5 E5 A5 - - - | G5 - E5 - D5 - C5 - |",
        [VOICE_HARMONY] = "A3+E4+A4 - - - - - - - | B3+E4+G4 - - - - - - - | "
                          "A3+C4+E4 - - - - - - - | G3+C4+E4 - - - - - - - |",
        [VOICE_BASS] = "A2 - - - - - - - | G2 - - - E2 - - - | "
                       "F2 - - - - - - - | E2 - - - C2 - - - |",
        [VOICE_RHYTHM] = BOWL,
    }},
    // e: Dm7, Am, Fmaj7, G
    {{
        [VOICE_MELODY] = ". . D5 F5 A5 - - - | E5 - C5 - A4 - - - | "
                         ". . A4 C5 E5 - G5 A5 | B5 - - - G5 - D5 - |",
        [VOICE_HARMONY] = "A3+C4+F4 - - - - - - - | A3+C4+E4 - - - - - - - | "
                          "A3+C4+E4 - - - - - - - | G3+B3+D4 - - - - - - - |",
        [VOICE_BASS] = "D2 - - - - - - - | A2 - - - E2 - - - | "
                       "F2 - - - - - - - | G2 - - - - - - - |",
        [VOICE_RHYTHM] = STEADY,
    }},
};

const Tune STILL_GARDEN = {
    .beats_per_minute = 72,
    .level_percent = 138,
    .echo_percent = 38,
    .band = {INSTRUMENT_KALIMBA, INSTRUMENT_PAD},
    .form = "abacdeAC",
    .phrases = PHRASES,
};
