// Harvest Drums, for Blocks: a marimba dances in G Mixolydian, and taiko answer it.
#include "sound/repertoire.h"

static const char STEADY[] = "t w/w l k t w s w | % | % | t w/w l k t t s l/l |";
static const char FILL[] = "t w/w l k t w s w | % | t . t . t w s w | t t/t . t t/t t/t s w |";
static const char OPEN[] = "k+r h s h/h k k s h | k h s h/h k k s h | % | k h s h/h t t s t/t |";

static const Phrase PHRASES[] = {
    // a: G, F, C, G
    {{
        [VOICE_MELODY] = "D5 D5/E5 G5 D5 . B5 A5 G5 | A5 A5/G5 F5 C5 . F5 G5 A5 | "
                         "G5 - E5 C5 . E5 D5 C5 | D5 - G4 - D5 - . . |",
        [VOICE_HARMONY] = "G3+D4 . G4 G3+D4 . G4 D4 . | F3+C4 . F4 F3+C4 . F4 C4 . | "
                          "G3+E4 . G4 G3+E4 . G4 E4 . | G3+D4 . B3 . G3+D4 . G4/E4 D4 |",
        [VOICE_BASS] = "G2 - . G2 D2 - G2 . | F2 - . F2 C2 - F2 . | "
                       "C2 - . C2 G2 - C3 . | G2 - . G2 D2 - E2 D2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // b: G, F, Am, D
    {{
        [VOICE_MELODY] = "D5 D5/E5 G5 D5 . B5 A5 G5 | A5 A5/G5 F5 A5 . C6 D6 C6 | "
                         "A5 - E5 A5 . G5 E5 G5 | A5 - F#5 - D5 - . . |",
        [VOICE_HARMONY] = "G3+D4 . G4 G3+D4 . G4 D4 . | F3+C4 . F4 F3+C4 . F4 C4 . | "
                          "A3+E4 . A4 A3+E4 . C4 E4 . | A3+F#4 . D4 . A3+F#4 . A4/F#4 D4 |",
        [VOICE_BASS] = "G2 - . G2 D2 - G2 . | F2 - . F2 C2 - F2 . | "
                       "A2 - . A2 E2 - A2 . | D2 - . D2 A2 - D2 F#2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: G, F, C and D, G
    {{
        [VOICE_MELODY] = "D5 D5/E5 G5 D5 . B5 A5 G5 | A5 A5/G5 F5 A5 . C6 D6 C6 | "
                         "E6 - C6 G5 A5 - D6 A5 | G5 - D5 - G5 - . . |",
        [VOICE_HARMONY] = "G3+D4 . G4 G3+D4 . G4 D4 . | F3+C4 . F4 F3+C4 . F4 C4 . | "
                          "G3+E4 . G4 C4 A3+F#4 . A4 D4 | B3+G4 . D4 . G3+B3+D4 - . . |",
        [VOICE_BASS] = "G2 - . G2 D2 - G2 . | F2 - . F2 C2 - F2 . | "
                       "C2 - . C2 D2 - . D2 | G2 - D2 - G2 - . . |",
        [VOICE_RHYTHM] = FILL,
    }},
    // d: Em, C, G, D
    {{
        [VOICE_MELODY] = "B5 - B5 G5 - E5 G5 B5 | C6 - C6 G5 - E5 . E5/G5 | "
                         "B5 - B5 G5 - D5 G5 B5 | A5 - - F#5 D5 - . . |",
        [VOICE_HARMONY] = "E4 G4 B4 G4 E4 B3 E4 G4 | E4 G4 C5 G4 E4 C4 E4 G4 | "
                          "D4 G4 B4 G4 D4 B3 D4 G4 | D4 F#4 A4 F#4 D4 A3 D4 F#4 |",
        [VOICE_BASS] = "E2 E2 B2 E2 E2 E2 B2 E2 | C2 C2 G2 C2 C2 C2 G2 C2 | "
                       "G2 G2 D3 G2 G2 G2 D3 G2 | D2 D2 A2 D2 D2 D2 A2 D2 |",
        [VOICE_RHYTHM] = OPEN,
    }},
    // e: Em, C, F, D
    {{
        [VOICE_MELODY] = "B5 - B5 G5 - E5 G5 B5 | C6 - C6 E6 - D6 C6 G5 | "
                         "A5 - C6 A5 - F5 G5 A5 | D6 - A5 F#5 A5/F#5 E5 D5 . |",
        [VOICE_HARMONY] = "E4 G4 B4 G4 E4 B3 E4 G4 | E4 G4 C5 G4 E4 C4 E4 G4 | "
                          "F4 A4 C5 A4 F4 C4 F4 A4 | F#4 A4 D5 A4 D4 A3 D4 F#4 |",
        [VOICE_BASS] = "E2 E2 B2 E2 E2 E2 B2 E2 | C2 C2 G2 C2 C2 C2 G2 C2 | "
                       "F2 F2 C3 F2 F2 F2 C3 F2 | D2 D2 A2 D2 D2 D2 E2 F#2 |",
        [VOICE_RHYTHM] = FILL,
    }},
};

const Tune HARVEST_DRUMS = {
    .beats_per_minute = 136,
    .level_percent = 91,
    .echo_percent = 16,
    .band = {INSTRUMENT_MARIMBA, INSTRUMENT_KOTO},
    .form = "abacdeAC",
    .phrases = PHRASES,
};
