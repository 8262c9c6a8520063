// Skipping Stones, the tune of Stones: a swung marimba in C major that hops and then lands.
#include "sound/repertoire.h"

static const char STEADY[] = "k . w h k . w l | % | % | k . w h k l w l |";
static const char FILL[] = "k . w h k . w l | % | % | k . w . l/l/l w/w/w s . |";
static const char OPEN[] = "k+r h s h k h s h | k h s h k h s h | % | k h s h k l s w |";
static const char TIPTOE[] = "k . h . l . h w | % | % | k . h . l l w w |";

static const Phrase PHRASES[] = {
    // a: C, Am, Dm, G7
    {{
        [VOICE_MELODY] = "E5 . G5 E5 . C5 . G5 | A5 . E5 C5 . E5 - . | "
                         "F5 . A5 F5 . D5 . A5 | G5 - F5 D5 . B4 - . |",
        [VOICE_HARMONY] = ". . E4+G4 . . . E4+G4 . | . . E4+A4 . . C4+E4 . . | "
                          ". . F4+A4 . . . F4+A4 . | . . D4+G4 . . D4+F4 . . |",
        [VOICE_BASS] = "C3 - . . G2 - . G2 | A2 - . . E2 - . E2 | "
                       "D2 - . . A2 - . A2 | G2 - . . D2 - G2 B2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // b: C, A7, D7, G
    {{
        [VOICE_MELODY] = "E5 . G5 E5 . C5 . G5 | A5 . C#6 A5 . G5 - E5 | "
                         "F#5 . A5 C6 . A5 F#5 D5 | G5 - . D5 G5 - . . |",
        [VOICE_HARMONY] = ". . E4+G4 . . . E4+G4 . | . . C#4+G4 . . C#4+G4 . . | "
                          ". . C4+F#4 . . . C4+F#4 . | . . B3+G4 . . . B3+F4 D4 |",
        [VOICE_BASS] = "C3 - . . G2 - . G2 | A2 - . . E2 - . A2 | "
                       "D2 - . . A2 - . F#2 | G2 - . . G2 - A2 B2 |",
        [VOICE_RHYTHM] = STEADY,
    }},
    // c: C7, F, Dm and G, C
    {{
        [VOICE_MELODY] = "E5 . G5 E5 . C5 . Bb5 | A5 . C6 A5 . F5 - . | "
                         "D5 F5 A5 . G5 . D5 E5 | C5 - . G4 C5 - . . |",
        [VOICE_HARMONY] = ". . E4+G4 . . . E4+Bb4 . | . . F4+A4 . . C4+F4 . . | "
                          ". . F4+A4 . . . B3+G4 . | . . E4+G4 . C4+E4 - . . |",
        [VOICE_BASS] = "C3 - . . G2 - . E2 | F2 - . . C3 - . A2 | "
                       "D2 - . . G2 - . G2 | C3 - G2 - C2 - . . |",
        [VOICE_RHYTHM] = FILL,
    }},
    // d: F, G, Em, Am
    {{
        [VOICE_MELODY] = ". A5 C6 A5 C6 - A5 F5 | G5 - - D5 - - . . | "
                         ". G5 B5 G5 B5 - G5 E5 | A5 - - E5 - - . . |",
        [VOICE_HARMONY] = "F4 . C4+A4 . F4 . C4+A4 . | G4 . D4+B4 . G4 A4 B4 D5 | "
                          "E4 . B3+G4 . E4 . B3+G4 . | A4 . C4+E4 . A4 B4 C5 A4 |",
        [VOICE_BASS] = "F2 - A2 - C3 - A2 - | G2 - B2 - D3 - G2 - | "
                       "E2 - G2 - B2 - E2 - | A2 - C3 - A2 - E2 - |",
        [VOICE_RHYTHM] = OPEN,
    }},
    // e: Dm, Em, F, G7
    {{
        [VOICE_MELODY] = ". F5 A5 F5 A5 - F5 D5 | . G5 B5 G5 B5 - G5 E5 | "
                         "A5 . C6 . D6 - C6 A5 | B5 - G5 . F5 . D5 . |",
        [VOICE_HARMONY] = "D4 . A3+F4 . D4 . A3+F4 . | E4 . B3+G4 . E4 . B3+G4 . | "
                          "F4 . C4+A4 . F4 . C4+A4 . | D4+G4 - . . B3+D4 . B3+F4 . |",
        [VOICE_BASS] = "D2 - F2 - A2 - D2 - | E2 - G2 - B2 - E2 - | "
                       "F2 - A2 - C3 - A2 - | G2 - . G2 G2 - A2 B2 |",
        [VOICE_RHYTHM] = FILL,
    }},
    // f: Am, Em, F, C. The koto answers
    {{
        [VOICE_MELODY] = "A4 . C5 E5 . . . . | G4 . B4 E5 . . . . | "
                         "A4 . C5 F5 . G5 A5 F5 | G5 - E5 - . . . . |",
        [VOICE_HARMONY] = ". . . . A4 G4 E4 C4 | . . . . G4 E4 D4 B3 | "
                          "A3+F4 - . . C4+F4 - . . | C4+E4 - . . G4 A4 G4 E4 |",
        [VOICE_BASS] = "A2 - . . E2 - . . | E2 - . . B2 - . . | "
                       "F2 - . . C3 - . . | C3 - . . G2 - C3 B2 |",
        [VOICE_RHYTHM] = TIPTOE,
    }},
    // g: Am, Em, Dm and G, C7
    {{
        [VOICE_MELODY] = "A4 . C5 E5 . . . . | G4 . B4 G5 . . . . | "
                         "F5 . A5 F5 D5 . B4 D5 | C5 - E5 - G5 - Bb5 - |",
        [VOICE_HARMONY] = ". . . . A4 G4 E4 C4 | . . . . B4 G4 E4 B3 | "
                          "A3+F4 - . . D4+G4 - . . | E4+G4 - . . C4+E4 - E4+G4 - |",
        [VOICE_BASS] = "A2 - . . E2 - . . | E2 - . . B2 - . . | "
                       "D2 - . . G2 - . . | C3 - . . C2 - E2 - |",
        [VOICE_RHYTHM] = TIPTOE,
    }},
};

const Tune SKIPPING_STONES = {
    .beats_per_minute = 122,
    .swing_percent = 28,
    .level_percent = 106,
    .echo_percent = 14,
    .band = {INSTRUMENT_MARIMBA, INSTRUMENT_KOTO},
    .form = "abacdeACfgde",
    .phrases = PHRASES,
};
