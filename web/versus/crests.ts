// The players' emblems, drawn like family crests: a pale figure on a disc 48 wide.
import type { GameName } from "../core/catalogue";

interface Crest {
  ground: string;
  /** The figure is filled shapes and lines. Cuts and grooves then show the ground through it. */
  shape?: string;
  line?: string;
  cut?: string;
  groove?: string;
}

function oval(x: number, y: number, width: number, height = width): string {
  const half = `a${width} ${height} 0 0 1`;
  return `M${x - width} ${y}${half} ${2 * width} 0${half} ${-2 * width} 0z`;
}

export const PERSON: Crest = {
  ground: "#bd3a24",
  shape: `${oval(24, 18, 7.5)}M10 38c1-8 6-11 14-11s13 3 14 11c-8 5-20 5-28 0z`,
};

export const PROGRAM: Crest = {
  ground: "#55607a",
  shape: `M12 17h24v19H12z${oval(24, 9, 2.4)}`,
  line: "M24 10v7M9 24v6M39 24v6",
  cut: oval(19, 24.5, 2.4) + oval(29, 24.5, 2.4),
  groove: "M19 31.5h10",
};

const SNAIL: Crest = {
  ground: "#7d9440",
  shape: `${oval(21, 22.5, 10.5)}M6 36c6-3 20-1 25-5 2-3 0-9 5-9s4 5 3 8-3 6-8 6z`,
  line: "M35 22l-2-6M38 22l3-6",
  groove: "M21 23a2 2 0 1 1 3-2c1 5-7 7-9 2-2-7 7-10 12-5 4 4 3 12-4 15",
};

const FROG: Crest = {
  ground: "#3e9462",
  shape: oval(24, 28, 16.5, 10.5) + oval(15.5, 17, 6) + oval(32.5, 17, 6),
  cut: oval(15.5, 16.5, 2.5) + oval(32.5, 16.5, 2.5) + oval(22, 24, 0.8) + oval(26, 24, 0.8),
  groove: "M13 28c6 6 16 6 22 0",
};

const RABBIT: Crest = {
  ground: "#cf6f86",
  shape: `${oval(24, 31, 11.5, 9.5)}M17 26C11 16 13 6 17 6s7 9 6 19zM25 25c-1-10 2-19 6-19s6 10 0 20z`,
  cut: `${oval(19, 29.5, 1.5)}${oval(29, 29.5, 1.5)}M22 33h4l-2 2.5z`,
  groove: "M17.5 11l1.5 9M30.5 11 29 20M24 35v2",
};

const MOLE: Crest = {
  ground: "#7a5a44",
  shape: "M13 31c0-12 4-21 11-21s11 9 11 21zM8 37c3-5 7-4 9-3h14c2-1 6-2 9 3-9 4-23 4-32 0z",
  line: "M16 22l-7-2M16 25l-7 1M32 22l7-2M32 25l7 1",
  cut: oval(24, 23, 3, 2.3),
  groove: "M18.5 18h2.5M27 18h2.5M15 29v3M18 28v4M21 29v3M27 29v3M30 28v4M33 29v3",
};

const WASP: Crest = {
  ground: "#c28a12",
  shape: `${oval(24, 13, 4, 3.4)}${oval(24, 20, 3.6)}M24 23c9 3 6 12 0 20-6-8-9-17 0-20zM20 19C14 11 6 14 6 19s8 5 14 1zM28 19c6-8 14-5 14 0s-8 5-14 1z`,
  line: "M22 10l-3-4M26 10l3-4",
  groove: "M18 28h12M18 32h12M19 36h10M10 18.5l8 1M38 18.5l-8 1",
};

const BEAVER: Crest = {
  ground: "#a9622f",
  shape: `${oval(24, 23, 14, 12)}${oval(12.5, 13.5, 3.8)}${oval(35.5, 13.5, 3.8)}M19.5 31h9v10h-9z`,
  cut: oval(17.5, 19.5, 1.7) + oval(30.5, 19.5, 1.7) + oval(24, 24, 3.8, 2.6),
  groove: "M16 28c2 4 7 3 8-1 1 4 6 5 8 1M19.5 31v5M28.5 31v5M24 29v12",
};

const HEDGEHOG: Crest = {
  ground: "#6d6a92",
  shape: "M10 34l-5-5 5-1-4-7 6 1-1-8 6 4 2-8 4 6 5-7 1 8 6-3-1 8 9 9-10 3z",
  line: "M16 34v3M29 34v3",
  cut: oval(34.5, 27.5, 1.3),
  groove: "M32 21c-4 3-4 9-1 13M14 28l-2-2M19 24l-2-3M24 22v-3M22 30l-3-2",
};

const FOX: Crest = {
  ground: "#d4622a",
  shape: "M11 8l9 8h8l9-8 2 14 3 4-11 6-7 9-7-9-11-6 3-4z",
  cut: `M13 13l4 4-4 2zM35 13l-4 4 4 2z${oval(24, 36, 2, 1.6)}`,
  groove: "M15 24l5 3M33 24l-5 3",
};

const HERON: Crest = {
  ground: "#3f7fa3",
  shape:
    "M8 33c5-9 12-12 18-10 2 0 2-2 0-5-3-5-1-9 3-9 2 0 3 1 4 2l9 3-11 0c-2 0-2 1-1 3 5 7 1 14-7 14z",
  line: "M22 31v11M25 31l4 4-7 2M27 10l-7 1",
  cut: oval(30, 11.5, 0.9),
  groove: "M15 29c5 0 8-1 10-3",
};

const DRAGON: Crest = {
  ground: "#a3202f",
  shape:
    "M14 40c-4-5-3-10-1-13l-7-1 8-4-6-6 9 2-3-10 8 8 1-8 5 10 8 2 2-3 3 2 1 6-13 1 10 6-4 3-10-3c-2 3-1 7 2 10-5 1-9 0-13-2z",
  cut: `M24 20l5 2-4 1.5z${oval(38.5, 21, 0.9)}`,
  groove: "M29 26l-5 1M16 31l4 1M16 35l4 .5M18 22c-1 2 0 4 1 5",
};

const ACORN: Crest = {
  ground: "#9a7432",
  shape: "M11 22c0-13 26-13 26 0zM14 24h20c0 9-4 13-10 17-6-4-10-8-10-17z",
  line: "M24 13c0-3 1-5 4-6",
  groove: "M16 19l3-3M21 20l4-4M27 20l3-3M18 27c0 3 1 5 3 7",
};

const BROOM: Crest = {
  ground: "#5f9150",
  shape: "M22 20l7 6c-1 6-4 11-8 15-6-2-11-6-13-11 4-5 8-8 14-10z",
  line: "M25 23 36 10",
  groove: "M18 21l9 8M18 27l-6 7M21 30l-4 8",
};

const HOURGLASS: Crest = {
  ground: "#b9873a",
  shape: "M19 17h10l-5 5zM17 37l7-7 7 7z",
  line: "M13 10h22M13 38h22M16 10c0 9 3 10 6 14-3 4-6 5-6 14M32 10c0 9-3 10-6 14 3 4 6 5 6 14",
};

const SHOVEL: Crest = {
  ground: "#7a5a44",
  shape: "M15 25h18v7c0 5-5 8-9 11-4-3-9-6-9-11z",
  line: "M24 14v12M19 7h10c0 9-10 9-10 0",
  groove: "M24 27v8",
};

const LIGHTHOUSE: Crest = {
  ground: "#2f6fa8",
  shape: "M20 20h8l3 20H17zM19 11l5-5 5 5zM21 12h6v5h-6zM18 14 7 12v7zM30 14l11-2v7z",
  line: "M18.5 19h11M13 40h22",
  cut: "M22 40v-3a2 2 0 0 1 4 0v3z",
  groove: "M18 27l12-3M17 33l14-3",
};

const WATERWHEEL: Crest = {
  ground: "#2c8c8c",
  shape: oval(24, 22, 3.6),
  line: `${oval(24, 22, 10.5)}M24 7v30M9 22h30M13.5 11.5l21 21M34.5 11.5l-21 21M12 39c2 2 4 2 6 1s4 1 6 1 4-2 6-1 4 1 6-1`,
  cut: oval(24, 22, 1.3),
};

const SLINGSHOT: Crest = {
  ground: "#c0592c",
  shape: `M12 12l4-1c1 8 3 13 8 13s7-5 8-13l4 1c-1 8-3 13-9.5 16v13h-5V28C15 25 13 20 12 12z${oval(24, 9, 2.8)}`,
  line: "M15 13l9 5 9-5",
  groove: "M21 32l6-1M21 35.5l6-1",
};

const SPINNING_TOP: Crest = {
  ground: "#8a4ea6",
  shape: "M10 21c0-8 28-8 28 0 0 6-8 9-14 19-6-10-14-13-14-19zM22 7h4v9h-4z",
  line: "M9 31c1 3 4 5 7 6M39 31c-1 3-4 5-7 6",
  groove: "M10 20c7 5 21 5 28 0M15 28c6 2 12 2 18 0",
};

const ANVIL: Crest = {
  ground: "#4c5568",
  shape: "M6 19h10v-2h24v6c-6 1-9 2-9 6 0 2 2 3 5 4v4H16v-4c3-1 5-2 5-4 0-5-10-2-15-10z",
  line: "M26 12V7M20 12l-3-3M32 12l3-3",
  groove: "M16 19v3M22 37c1-3 7-3 8 0",
};

const COMET: Crest = {
  ground: "#2b3585",
  shape: `${oval(17.5, 30.5, 8.5)}M11 25C17 17 24 11 32 8l-4 7 10-4-5 9 8-2c-4 8-10 14-18 19z`,
  cut: "M17.5 25l1.6 3.7 4 .4-3 2.6.9 4-3.5-2.1-3.5 2.1.9-4-3-2.6 4-.4z",
  groove: "M22 21l4-4M27 26l5-5",
};

/** The weakest first. */
export const RIVAL_CRESTS: Partial<Record<GameName, Crest[]>> = {
  stones: [SNAIL, FROG, RABBIT, MOLE, WASP, BEAVER, HEDGEHOG, FOX, HERON, DRAGON],
  blocks: [
    ACORN,
    BROOM,
    HOURGLASS,
    SHOVEL,
    LIGHTHOUSE,
    WATERWHEEL,
    SLINGSHOT,
    SPINNING_TOP,
    ANVIL,
    COMET,
  ],
};
