// Paper Lanterns, for Blocks: a koto in A minor over a bass that never stops.
#include "sound/repertoire.h"

static const char STEADY[] = "k h s+h h k k+h s+h h | % | % | k h s+h h k k+h s+h w/w |";
static const char FILL[] = "k h s+h h k k+h s+h h | % | % | k h s s/s t/t t s/s s |";
static const char OPEN[] = "k+r h w h s h w k | k h w h s h w k | % | k h w h s k l/l w |";

static const Phrase PHRASES[] = {
    // a: Am, Am, F, G
    {{
        [VOICE_MELODY] = "A4 . E5 - D5 E5 G5 E5 | A5 - - G5 E5 - D5 E5 | "
                         "C5 . A4 - C5 D5 F5 C5 | D5 - - B4 G4 - . . |",
        [VOICE_HARMONY] = ". C4+E4 . C4+E4 . . A3+E4 . | % | "
                          ". C4+F4 . C4+F4 . . A3+F4 . | . B3+D4 . B3+D4 . G3 B3 D4 |",
        [VOICE_BASS] = "A2 A2 E2 A2 A2 A2 E2 G2 | A2 A2 E2 A2 A2 A2 G2 E2 | "
                       "F2 F2 C3 F2 F2 F2 C3 F2 | G2 G2 D3 G2 G2 G2 D2 G2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // b: Am, C, Dm, E
    {{
        [VOICE_MELODY] = "A4 . E5 - D5 E5 G5 E5 | C6 - - A5 G5 - E5 G5 | "
                         "A5 . F5 - D5 E5 F5 A5 | G#5 - - B5 E5 - . . |",
        [VOICE_HARMONY] = ". C4+E4 . C4+E4 . . A3+E4 . | . E4+G4 . E4+G4 . . C4+G4 . | "
                          ". D4+F4 . D4+F4 . . A3+F4 . | . B3+E4 . B3+E4 . G#3 B3 E4 |",
        [VOICE_BASS] = "A2 A2 E2 A2 A2 A2 E2 A2 | C3 C3 G2 C3 C3 C3 G2 C3 | "
                       "D3 D3 A2 D3 D3 D3 A2 F2 | E2 E2 B2 E2 E2 E2 F#2 G#2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: Am, C, F and G, Am
    {{
        [VOICE_MELODY] = "A4 . E5 - D5 E5 G5 E5 | C6 - - A5 G5 - E5 G5 | "
                         "A5 - F5 C5 D5 - G5 B5 | A5 - - - - - . . |",
        [VOICE_HARMONY] = ". C4+E4 . C4+E4 . . A3+E4 . | . E4+G4 . E4+G4 . . C4+G4 . | "
                          ". C4+F4 . C4+F4 . D4+G4 . D4+G4 | . C4+E4 . A4 G4 E4 D4 C4 |",
        [VOICE_BASS] = "A2 A2 E2 A2 A2 A2 E2 A2 | C3 C3 G2 C3 C3 C3 G2 E2 | "
                       "F2 F2 C3 F2 G2 G2 D3 G2 | A2 A2 E2 A2 A2 - E2 G2 |",
        [VOICE_RHYTHM] = FILL,
    }},
    // d: F, G, C, Am
    {{
        [VOICE_MELODY] = "C6 - - A5 - - F5 G5/A5 | B5 - - G5 - - D5 - | "
                         "E5 - G5 - C6 - D6 C6 | A5 - - E5 - - . . |",
        [VOICE_HARMONY] = "F4 C4 A3 C4 F4 A4 F4 C4 | G4 D4 B3 D4 G4 B4 G4 D4 | "
                          "G4 E4 C4 E4 G4 C5 G4 E4 | E4 C4 A3 C4 E4 A4 E4 C4 |",
        [VOICE_BASS] = "F2 - . F2 C3 - F2 F2 | G2 - . G2 D3 - G2 G2 | "
                       "C3 - . C3 G2 - C3 G2 | A2 - . A2 E2 - A2 A2 |",
        [VOICE_RHYTHM] = OPEN,
    }},
    // e: Dm, Am, F, E
    {{
        [VOICE_MELODY] = "A5 - - F5 - - D5 E5/F5 | E5 - - C5 - - A4 - | "
                         "C5 - F5 - A5 - C6 A5 | B5 - - G#5 E5 - D5 B4 |",
        [VOICE_HARMONY] = "F4 D4 A3 D4 F4 A4 F4 D4 | E4 C4 A3 C4 E4 A4 E4 C4 | "
                          "F4 C4 A3 C4 F4 A4 F4 C4 | E4 B3 G#3 B3 E4 G#4 E4 B3 |",
        [VOICE_BASS] = "D2 - . D2 A2 - D2 D2 | A2 - . A2 E2 - A2 G2 | "
                       "F2 - . F2 C3 - F2 F2 | E2 E2 E2 E2 B2 E2 F#2 G#2 |",
        [VOICE_RHYTHM] = FILL,
    }},
};

const Tune PAPER_LANTERNS = {
    .beats_per_minute = 126,
    .level_percent = 96,
    .echo_percent = 20,
    .band = {INSTRUMENT_KOTO, INSTRUMENT_MARIMBA},
    .form = "abacdeAC",
    .phrases = PHRASES,
};
