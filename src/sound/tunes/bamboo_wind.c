// Bamboo Wind, for Blocks: a flute in D Dorian, with each bar split three, three and two.
#include "sound/repertoire.h"

static const char STEADY[] = "k h h k+h s h k+w h | % | % | k h h k+h s h l/l w |";
static const char FILL[] = "k h h k+h s h k+w h | % | % | t . s t . s t/t s/s |";
static const char OPEN[] = "k+r h l h k+s h l h | k h l h k+s h l h | % | k h l h k+s h w/w l |";

static const Phrase PHRASES[] = {
    // a: Dm, C, G, Dm
    {{
        [VOICE_MELODY] = "D5 - - A5 - - G5 A5 | E5 - - G5 - - E5 C5 | "
                         "D5 - - B4 - - D5 G5 | F5 - E5 D5 - - . . |",
        [VOICE_HARMONY] = "D4 F4 A4 D4 F4 A4 D4 F4 | C4 E4 G4 C4 E4 G4 C4 E4 | "
                          "B3 D4 G4 B3 D4 G4 B3 D4 | A3 D4 A4 A3 D4 F4 A4 F4 |",
        [VOICE_BASS] = "D2 - . D2 - . A2 D3 | C3 - . C3 - . G2 C3 | "
                       "G2 - . G2 - . D2 G2 | D2 - . D2 - . A2 C3 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // b: Dm, F, G, Am
    {{
        [VOICE_MELODY] = "D5 - - A5 - - G5 A5 | C6 - - A5 - - G5 F5 | "
                         "G5 - - B5 - - D6 B5 | A5 - - - - - . . |",
        [VOICE_HARMONY] = "D4 F4 A4 D4 F4 A4 D4 F4 | C4 F4 A4 C4 F4 A4 C4 F4 | "
                          "D4 G4 B4 D4 G4 B4 D4 G4 | C4 E4 A4 C4 E4 A4 G4 E4 |",
        [VOICE_BASS] = "D2 - . D2 - . A2 D2 | F2 - . F2 - . C3 F2 | "
                       "G2 - . G2 - . D3 G2 | A2 - . A2 - . G2 E2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: Dm, F, G and Am, Dm
    {{
        [VOICE_MELODY] = "D5 - - A5 - - G5 A5 | C6 - - A5 - - C6 D6 | "
                         "B5 - G5 D5 E5 - G5 E5 | D5 - - - - - . . |",
        [VOICE_HARMONY] = "D4 F4 A4 D4 F4 A4 D4 F4 | C4 F4 A4 C4 F4 A4 C4 F4 | "
                          "B3 D4 G4 B3 C4 E4 A4 E4 | D4 F4 A4 D4 F4 A4 G4/F4 D4 |",
        [VOICE_BASS] = "D2 - . D2 - . A2 D2 | F2 - . F2 - . C3 F2 | "
                       "G2 - . G2 A2 - . A2 | D2 - . D2 - . A2 D2 |",
        [VOICE_RHYTHM] = FILL,
    }},
    // d: Bb, C, Am, Dm
    {{
        [VOICE_MELODY] = ". F5 F5 G5 Bb5 - F5 D5 | G5 - - - E5 - C5 - | "
                         ". E5 E5 G5 A5 - E5 C5 | F5 - - - D5 - . . |",
        [VOICE_HARMONY] = "Bb3+F4 - D4 Bb3+F4 - D4 F4 D4 | C4+G4 - E4 C4+G4 - E4 G4 E4 | "
                          "A3+E4 - C4 A3+E4 - C4 E4 C4 | D4+A4 - F4 D4+A4 - F4 A4 F4 |",
        [VOICE_BASS] = "Bb2 - Bb2 F2 Bb2 - Bb2 F2 | C3 - C3 G2 C3 - C3 G2 | "
                       "A2 - A2 E2 A2 - A2 E2 | D2 - D2 A2 D3 - C3 A2 |",
        [VOICE_RHYTHM] = OPEN,
    }},
    // e: Bb, C, Asus4, A
    {{
        [VOICE_MELODY] = ". F5 F5 G5 Bb5 - C6 D6 | C6 - - - G5 - E5 G5 | "
                         "A5 - - D6 - - A5 G5 | A5 - - E5 - - C#5 - |",
        [VOICE_HARMONY] = "Bb3+F4 - D4 Bb3+F4 - D4 F4 D4 | C4+G4 - E4 C4+G4 - E4 G4 E4 | "
                          "A3 D4 E4 A3 D4 E4 A4 E4 | A3 C#4 E4 A3 C#4 E4 A4 E4 |",
        [VOICE_BASS] = "Bb2 - Bb2 F2 Bb2 - Bb2 F2 | C3 - C3 G2 C3 - C3 G2 | "
                       "A2 - . A2 - . E2 A2 | A2 - . A2 - . G2 E2 |",
        [VOICE_RHYTHM] = FILL,
    }},
};

const Tune BAMBOO_WIND = {
    .beats_per_minute = 132,
    .level_percent = 101,
    .echo_percent = 22,
    .band = {INSTRUMENT_FLUTE, INSTRUMENT_KOTO},
    .form = "abacdeAC",
    .phrases = PHRASES,
};
