// Night Ferry, for Blocks: long notes in E minor over a bass in octaves, like an engine.
#include "sound/repertoire.h"

static const char STEADY[] = "k h k+s h k h k+s h/h | % | % | k h k+s h k h k+s l/l |";
static const char FILL[] = "k h k+s h k h k+s h/h | % | % | k s/s k+s s k/t t/t s/s s/s |";
static const char OPEN[] = "k+r h/h w h k+s h/h w h | k h/h w h k+s h/h w h | "
                           "% | k h/h w h k+s l l/l w |";

static const Phrase PHRASES[] = {
    // a: Em, C, D, Bm
    {{
        [VOICE_MELODY] = "B4 - E5 F#5 G5 - - B5 | - - G5 - E5 - . . | "
                         "A4 - D5 E5 F#5 - - A5 | - - F#5 - D5 - . . |",
        [VOICE_HARMONY] = "E4 B3 G4 B3 E4 B3 G4 B3 | E4 C4 G4 C4 E4 C4 G4 C4 | "
                          "D4 A3 F#4 A3 D4 A3 F#4 A3 | D4 B3 F#4 B3 D4 B3 F#4 B3 |",
        [VOICE_BASS] = "E2 E3 E2 E3 E2 E3 E2 E3 | C2 C3 C2 C3 C2 C3 C2 C3 | "
                       "D2 D3 D2 D3 D2 D3 D2 D3 | B1 B2 B1 B2 B1 B2 D2 D3 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // b: Em, C, Am, B
    {{
        [VOICE_MELODY] = "B4 - E5 F#5 G5 - - B5 | - - C6 - G5 - E5 - | "
                         "A5 - - G5 E5 - C5 E5 | F#5 - - - D#5 - . . |",
        [VOICE_HARMONY] = "E4 B3 G4 B3 E4 B3 G4 B3 | E4 C4 G4 C4 E4 C4 G4 C4 | "
                          "E4 C4 A4 C4 E4 C4 A4 C4 | D#4 B3 F#4 B3 D#4 B3 F#4 A4 |",
        [VOICE_BASS] = "E2 E3 E2 E3 E2 E3 E2 E3 | C2 C3 C2 C3 C2 C3 C2 C3 | "
                       "A1 A2 A1 A2 A1 A2 A1 A2 | B1 B2 B1 B2 B1 B2 D#2 B2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: Em, C, Am and D, Em
    {{
        [VOICE_MELODY] = "B4 - E5 F#5 G5 - - B5 | - - C6 - D6 - C6 G5 | "
                         "A5 - E5 C5 D5 - A5 F#5 | E5 - - - - - . . |",
        [VOICE_HARMONY] = "E4 B3 G4 B3 E4 B3 G4 B3 | E4 C4 G4 C4 E4 C4 G4 C4 | "
                          "E4 C4 A4 C4 D4 A3 F#4 A3 | E4 B3 G4 B3 B4 A4 G4 E4 |",
        [VOICE_BASS] = "E2 E3 E2 E3 E2 E3 E2 E3 | C2 C3 C2 C3 C2 C3 C2 C3 | "
                       "A1 A2 A1 A2 D2 D3 D2 D3 | E2 E3 E2 E3 E2 - B1 D2 |",
        [VOICE_RHYTHM] = FILL,
    }},
    // d: C, D, G, Em
    {{
        [VOICE_MELODY] = "G5 G5 . E5 G5 - A5 G5 | F#5 F#5 . D5 F#5 - A5 - | "
                         "B5 - - D6 - - B5 A5 | G5 - - E5 - - . . |",
        [VOICE_HARMONY] = "C4+G4 - - E4+G4 - - C4 E4 | D4+A4 - - F#4+A4 - - D4 F#4 | "
                          "D4+B4 - - G4+B4 - - D4 G4 | E4+B4 - - G4+B4 - - G4 E4 |",
        [VOICE_BASS] = "C2 - C3 C2 . C2 G2 C3 | D2 - D3 D2 . D2 A2 D3 | "
                       "G2 - D3 G2 . G2 D2 G2 | E2 - E3 E2 . E2 B2 E2 |",
        [VOICE_RHYTHM] = OPEN,
    }},
    // e: Am, Bm, C, B
    {{
        [VOICE_MELODY] = "E5 E5 . C5 E5 - G5 E5 | F#5 F#5 . D5 F#5 - A5 F#5 | "
                         "G5 - - C6 - - G5 A5 | B5 - - F#5 - - D#5 - |",
        [VOICE_HARMONY] = "A3+E4 - - C4+E4 - - A3 C4 | B3+F#4 - - D4+F#4 - - B3 D4 | "
                          "C4+G4 - - E4+G4 - - C4 E4 | D#4 B3 F#4 B3 A4 F#4 D#4 B3 |",
        [VOICE_BASS] = "A1 - A2 A1 . A1 E2 A2 | B1 - B2 B1 . B1 F#2 B2 | "
                       "C2 - C3 C2 . C2 G2 C3 | B1 B2 B1 B2 B1 B2 D#2 B2 |",
        [VOICE_RHYTHM] = FILL,
    }},
};

const Tune NIGHT_FERRY = {
    .beats_per_minute = 130,
    .level_percent = 97,
    .echo_percent = 26,
    .band = {INSTRUMENT_PULSE, INSTRUMENT_KALIMBA},
    .form = "abacdeAC",
    .phrases = PHRASES,
};
