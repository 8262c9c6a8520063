// Push Start, the opening theme of Blocks: a bright call in C major that keeps climbing.
#include "sound/repertoire.h"

static const char STEADY[] = "k h s h k k+h s h | % | % | k h s h k k+h s s/s |";
static const char FILL[] = "k h s h k k+h s h | % | k h s h k k+h s h | k . s s/s t t/t l w |";
static const char OPEN[] = "k+r . h . s . h k | k . h . s . h h | % | k . h k s . l/l w |";

static const Phrase PHRASES[] = {
    // a: C, G, Am, F
    {{
        [VOICE_MELODY] = "G4 C5 E5 G5 - - E5 G5 | A5 - G5 D5 - - . . | "
                         "A4 C5 E5 A5 - - G5 E5 | F5 - D5 C5 - - . . |",
        [VOICE_HARMONY] = "C4 G3 C4 E4 G4 E4 C4 G3 | B3 G3 B3 D4 G4 D4 B3 G3 | "
                          "A3 E3 A3 C4 E4 C4 A3 E3 | A3 F3 A3 C4 F4 C4 A3 C4 |",
        [VOICE_BASS] = "C3 - . C3 G2 - C3 - | B2 - . B2 G2 - B2 - | "
                       "A2 - . A2 E2 - A2 G2 | F2 - . F2 C3 - F2 - |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // b: Dm, Em, F, G
    {{
        [VOICE_MELODY] = "D5 - F5 A5 - G5 F5 D5 | E5 - G5 B5 - A5 G5 E5 | "
                         "A5 - - C6 - - A5 F5 | G5 - - - - - . . |",
        [VOICE_HARMONY] = "D4 A3 D4 F4 A4 F4 D4 A3 | E4 B3 E4 G4 B4 G4 E4 B3 | "
                          "F4 C4 F4 A4 C5 A4 F4 C4 | D4 G3 B3 D4 G4 B4 G4 D4 |",
        [VOICE_BASS] = "D2 - . D2 A2 - D2 - | E2 - . E2 B2 - E2 - | "
                       "F2 - . F2 C3 - F2 - | G2 - . G2 G2 - A2 B2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: Dm, G, C, C
    {{
        [VOICE_MELODY] = "D5 - F5 A5 - G5 F5 A5 | G5 - D5 G5 - A5 B5 D6 | "
                         "C6 - - G5 - E5 D5 E5 | C5 - - - - - . . |",
        [VOICE_HARMONY] = "D4 A3 D4 F4 A4 F4 D4 A3 | B3 G3 B3 D4 G4 D4 B3 G3 | "
                          "C4 G3 C4 E4 G4 E4 C4 G3 | E4 G3 C4 E4 G4 - . . |",
        [VOICE_BASS] = "D2 - . D2 A2 - D2 - | G2 - . G2 D3 - G2 - | "
                       "C3 - . C3 G2 - E2 G2 | C3 - G2 - C2 - . . |",
        [VOICE_RHYTHM] = FILL,
    }},
    // d: F, G, Em, Am
    {{
        [VOICE_MELODY] = "A5 - - - G5 - F5 - | D5 - - E5 D5 - B4 - | "
                         "G5 - - - E5 - D5 - | C5 - - D5 E5 - . . |",
        [VOICE_HARMONY] = "F3 C4 F4 A4 - F4 C4 - | G3 D4 G4 B4 - G4 D4 - | "
                          "E3 B3 E4 G4 - E4 B3 - | A3 E4 A4 E4 - A4 E4 C4 |",
        [VOICE_BASS] = "F2 - - - - . F2 - | G2 - - - - . G2 - | "
                       "E2 - - - - . E2 - | A2 - - - - . G2 - |",
        [VOICE_RHYTHM] = OPEN,
    }},
    // e: F, Fm, Dm7, G
    {{
        [VOICE_MELODY] = "A5 - - - G5 - A5 - | C6 - - Ab5 - - F5 - | "
                         "D5 - F5 - A5 - C6 - | B5 - - G5 - - . . |",
        [VOICE_HARMONY] = "F3 C4 F4 A4 - F4 C4 - | F3 C4 F4 Ab4 - F4 C4 - | "
                          "D4 A3 D4 F4 C4 F4 A4 F4 | D4 G3 B3 D4 G4 D4 B3 G3 |",
        [VOICE_BASS] = "F2 - - - - . F2 - | F2 - - - - . F2 - | "
                       "D2 - . D2 A2 - D2 - | G2 - G2 - G2 G2 A2 B2 |",
        [VOICE_RHYTHM] = FILL,
    }},
};

const Tune PUSH_START = {
    .beats_per_minute = 116,
    .level_percent = 107,
    .echo_percent = 22,
    .band = {INSTRUMENT_PULSE, INSTRUMENT_KOTO},
    .form = "abacdeAC",
    .phrases = PHRASES,
};
