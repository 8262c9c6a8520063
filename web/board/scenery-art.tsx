// The pictures of the lakeside behind Stones. Their colours, by day and night, are in scenery.css.
import type { JSX } from "preact";

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A share from 0 to 1 that looks random, and is the same on every visit. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

// The view is 1600 by 900, and a window of another shape crops it.
const SHORE = 640;

// A range of hills, which sinks toward the middle, where the boards stand.
function ridge(height: number, phase: number): string {
  const points = times(161, (step) => {
    const x = step * 10;
    const roll = Math.sin(x / 130 + phase) + Math.sin(x / 57 + phase * 3) * 0.4;
    const crags = Math.sin(x / 19 + phase * 5) * 0.09;
    const rise = 0.45 + Math.abs(x - 800) / 900;
    return `${x} ${Math.round(SHORE - height * rise * (1 + (roll + crags) * 0.26))}`;
  });
  return `M0 ${SHORE}L${points.join(" ")}V${SHORE}Z`;
}

const PEAK =
  "M880 640C1090 570 1240 440 1318 318l20 5 16-7 22 6 18-4C1470 440 1600 540 1760 600V640Z";
const SNOW =
  "M1318 318l20 5 16-7 22 6 18-4q32 50 74 94l-40-18 6 34-34-38-10 44-24-46-24 52-8-50-38 40 10-42-62 30q44-48 74-94Z";

// Kasumi: bars of mist with round ends, each joined to the next by a waist.
function mist(x: number, y: number, length: number): string {
  const bar = (left: number, top: number): string =>
    `M${left} ${top}h${length}a13 13 0 0 1 0 26h${-length}a13 13 0 0 1 0-26Z`;
  const waist = `M${x + length * 0.5} ${y + 26}h${length * 0.3}a6 6 0 0 0 0 12h${-length * 0.3}a6 6 0 0 0 0-12Z`;
  return bar(x, y) + waist + bar(x + length * 0.35, y + 38);
}

function pagoda(x: number, y: number): string {
  const storeys = times(5, (storey) => {
    const half = 30 - storey * 3;
    const eaves = y - 14 - storey * 19;
    const walls = `M${x - half / 2} ${eaves}h${half}v${storey === 0 ? 60 : 14}h${-half}Z`;
    return `${walls}M${x - half} ${eaves - 4}q${half * 0.7} 1 ${half}-12q${half * 0.3} 13 ${half} 12l-5 6H${x - half + 5}Z`;
  });
  return `${storeys.join("")}M${x - 1.5} ${y - 100}l1.5-36 1.5 36Z`;
}

// Longer and further apart toward the viewer.
function ripples(): string {
  const strokes = times(70, (index) => {
    const near = (index / 70) ** 1.6;
    const length = 24 + near * 90 * (0.5 + scatter(index, 1));
    return `M${Math.round(scatter(index, 2) * 1600) - 40} ${Math.round(SHORE + 10 + near * 245)}h${Math.round(length)}`;
  });
  return strokes.join("");
}

function glints(x: number): string {
  const strokes = times(11, (index) => {
    const half = 46 - index * 2 - scatter(index, 3) * 22;
    return `M${x - half + scatter(index, 4) * 24 - 12} ${SHORE + 14 + index * (10 + index * 0.6)}h${2 * half}`;
  });
  return strokes.join("");
}

function stars(): string {
  const dots = times(110, (index) => {
    return `M${Math.round(scatter(index, 5) * 1600)} ${Math.round(scatter(index, 6) * 480)}h.1`;
  });
  return dots.join("");
}

const BOAT = "M1195 706q46 10 96-4l-12 15q-36 7-72 0ZM1236 706l4-62q24 4 36 2-6 28 2 52Z";
const BIRDS =
  "M1232 250q10-9 18 2 10-10 20-4M1278 226q8-7 14 2 8-8 16-3M1196 222q7-6 12 1 7-7 14-2";

function Fade({ id }: { id: string }): JSX.Element {
  return (
    <linearGradient id={id} x2="0" y2="1">
      <stop stop-color={`var(--${id})`} />
      <stop offset="1" stop-color="var(--haze)" />
    </linearGradient>
  );
}

export function Landscape(): JSX.Element {
  return (
    <svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {["peak", "far-hills", "near-hills"].map((id) => (
        <Fade key={id} id={id} />
      ))}
      <path class="stars" d={stars()} />
      {[150, 112, 84].map((radius) => (
        <circle key={radius} class="halo" cx="270" cy="340" r={radius} />
      ))}
      <circle class="orb" cx="270" cy="340" r="62" />
      <path class="birds" d={BIRDS} />
      <path fill="url(#peak)" d={PEAK} />
      <path class="snow" d={SNOW} />
      <path class="mist" d={mist(250, 362, 190) + mist(1420, 450, 200) + mist(660, 150, 240)} />
      <path fill="url(#far-hills)" d={ridge(135, 1)} />
      <path class="mist" d={mist(-60, 508, 260) + mist(1060, 520, 220)} />
      <path class="pagoda" d={pagoda(118, 556)} />
      <path fill="url(#near-hills)" d={ridge(68, 0.5)} />
      <linearGradient id="water" x2="0" y2="1">
        <stop stop-color="var(--shallows)" />
        <stop offset="1" stop-color="var(--deeps)" />
      </linearGradient>
      <rect fill="url(#water)" y={SHORE} width="1600" height={900 - SHORE} />
      <path
        class="reflection"
        d={ridge(68, 0.5)}
        transform={`matrix(1 0 0 -.7 0 ${SHORE * 1.7})`}
      />
      <path class="ripples" d={ripples()} />
      <path class="glints" d={glints(270)} />
      <path class="boat" d={BOAT} transform="matrix(.6 0 0 .6 470 250)" />
    </svg>
  );
}

// The banks are 400 square, and keep to the window's corners.
function reeds(x: number, count: number): string {
  const blades = times(count, (index) => {
    const lean = (scatter(index, x) - 0.35) * 90;
    const height = 90 + scatter(index, x + 1) * 110;
    return `M${x + index * 7} 400q0 ${-height * 0.7} ${lean} ${-height}q${6 - lean} ${height * 0.35} ${5 - lean} ${height}Z`;
  });
  return blades.join("");
}

// As [x, y, half the width, half the height, tilt], from the bottom up.
const PEBBLES = [
  [262, 384, 34, 17, 5],
  [318, 396, 22, 11, -6],
  [160, 352, 62, 27, -2],
  [164, 308, 47, 21, 5],
  [157, 274, 35, 16, -6],
  [162, 248, 24, 12, 4],
  [159, 229, 14, 9, -8],
] as const;

export function Cairn(): JSX.Element {
  return (
    <svg class="bank left" viewBox="0 0 400 400" aria-hidden="true">
      <path class="reeds" d={reeds(4, 11)} />
      <path class="earth" d="M0 344C90 338 220 356 380 400H0Z" />
      {PEBBLES.map(([x, y, rx, ry, tilt]) => (
        <g key={y} transform={`translate(${x} ${y})rotate(${tilt})`}>
          <ellipse class="pebble-shade" rx={rx} ry={ry} />
          <ellipse class="pebble" cx={rx * 0.04} cy={-ry * 0.2} rx={rx * 0.92} ry={ry * 0.78} />
        </g>
      ))}
    </svg>
  );
}

const TRUNK =
  "M372 400C380 330 330 300 322 250 316 216 338 190 300 140l8-5C352 180 342 214 348 244 360 290 412 320 410 400ZM334 268C290 236 250 262 196 238l2-6C250 250 290 222 330 244ZM330 200c20-14 36-14 56-26l2 6c-18 14-32 18-52 34Z";

// As [x, y, half the width].
const BOUGHS = [
  [296, 136, 76],
  [382, 182, 52],
  [200, 238, 72],
  [272, 222, 36],
] as const;

// A pine's foliage is a flat cloud: round tufts on a level base.
function bough([x, y, half]: readonly [number, number, number]): string {
  const tuft = half * 0.4;
  const tufts = [-0.5, -0.3, 0, 0.3, 0.5].map(
    (slope) => `a${tuft * 0.62} ${tuft * 0.55} 0 0 1 ${tuft} ${slope * tuft}`,
  );
  return `M${x - half} ${y}${tufts.join("")}q${-half} 14 ${-2 * half} 0Z`;
}

export function Pine(): JSX.Element {
  const foliage = BOUGHS.map(bough).join("");
  return (
    <svg class="bank right" viewBox="0 0 400 400" aria-hidden="true">
      <path class="trunk" d={TRUNK} />
      <path class="needles-lit" d={foliage} transform="translate(-2 -5)" />
      <path class="needles" d={foliage} />
      <path class="reeds" d={reeds(170, 6)} transform="matrix(1 0 0 .55 0 180)" />
      <path class="earth" d="M110 400C220 366 320 350 400 352V400Z" />
    </svg>
  );
}

const CORD = "M0 62Q220 110 440 0l300-150";
const LANTERNS_A_CORD = 6;
const PAPER = "M-9 9C-22 13-22 45-9 49H9C22 45 22 13 9 9Z";
const RIBS = "M-16 17Q0 21 16 17M-18 25Q0 29 18 25M-18 33Q0 37 18 33M-16 41Q0 45 16 41";
const FITTINGS = "M-1 0h2v6h8v5H-9V6h8ZM-9 47H9v5H1v10h-2V52h-8Z";

/** Each lantern has the link of a chain that lights it, from the middle of the window outward. */
export function Lanterns({ side }: { side: "left" | "right" }): JSX.Element {
  return (
    <svg class={`lanterns ${side}`} viewBox="0 0 440 180" aria-hidden="true">
      <path class="cord" d={CORD} />
      {times(LANTERNS_A_CORD, (index) => {
        const along = 0.84 - index * 0.15;
        const y = 62 * (1 - along) ** 2 + 220 * along * (1 - along);
        const link = 2 * index + (side === "left" ? 1 : 2);
        return (
          <g key={link} transform={`translate(${along * 440} ${y})`} style={{ "--link": link }}>
            <path class="paper" d={PAPER} />
            <g class="flame">
              <circle cy="29" r="40" />
              <circle cy="29" r="29" />
              <path d={PAPER} />
            </g>
            <path class="ribs" d={RIBS} />
            <path class="fittings" d={FITTINGS} />
          </g>
        );
      })}
    </svg>
  );
}

function cloudBank(depth: number, salt: number): string {
  const billows = times(14, (index) => {
    const width = 90 + scatter(index, salt) * 110;
    return `a${width * 0.6} ${width * 0.42} 0 0 0 ${width} ${(scatter(index, salt + 1) - 0.5) * 44}`;
  });
  return `M-60 0V${depth}${billows.join("")}V0Z`;
}

export function Clouds(): JSX.Element {
  return (
    <svg viewBox="0 0 1600 400" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {[290, 210, 130].map((depth) => (
        <path key={depth} d={cloudBank(depth, depth)} />
      ))}
    </svg>
  );
}

/** A chrysanthemum shell. A wide dashed stroke round a circle makes its rays. */
export function Firework(): JSX.Element {
  return (
    <svg viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="62" pathLength="28" stroke-width="44" stroke-dasharray=".11 .89" />
      <circle
        class="heart"
        r="34"
        pathLength="14"
        stroke-width="38"
        stroke-dasharray="0 .2 .12 .68"
      />
      <circle class="embers" r="91" pathLength="28" stroke-width="5" stroke-dasharray=".1 .9" />
      <circle
        class="embers heart"
        r="72"
        pathLength="28"
        stroke-width="3.5"
        stroke-dasharray="0 .55 .01 .44"
      />
    </svg>
  );
}
