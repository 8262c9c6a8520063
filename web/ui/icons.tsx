import type { JSX } from "preact";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

// Strokes in a box 24 wide.
export const ICONS = {
  back: "M14.5 5 7.5 12l7 7",
  close: "M6 6l12 12M18 6 6 18",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  play: "M8 5.5v13l10.5-6.5z",
  help: "M9 9.2a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 17.8v.1",
  settings:
    "M4 7h8M16 7h4M4 17h4M12 17h8M12 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a7.8 7.8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  undo: "M8.5 5 4.5 9l4 4M4.5 9h9.5a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5l4 4-4 4M19.5 9H10a5 5 0 0 0 0 10h4",
  rewind: "M6.5 5.5v13M18 5.5v13L9.5 12z",
  forward: "M17.5 5.5v13M6 5.5v13l8.5-6.5z",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  target: "M6 20.5v-16M6 5h12l-3 4 3 4H6",
  bulb: "M9.5 16.5c0-2.5-3.2-3.5-3.2-7.3a5.7 5.7 0 0 1 11.4 0c0 3.8-3.2 4.8-3.2 7.3zM10 20h4",
  eye: "M3 12c5-8 13-8 18 0-5 8-13 8-18 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 1 0 0-5",
  ghost: "M5.5 20v-9a6.5 6.5 0 0 1 13 0v9l-3.2-2.5L12 20l-3.3-2.5zM9.7 10.5v1.2M14.3 10.5v1.2",
  eraser: "M9 19.5 4 14.5l10-10 6.5 6.5-8.5 8.5zM9 9.5l6.5 6.5M12 19.5h8",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5M10.3 10.5v5.5M13.7 10.5v5.5",
  swords: "M4.5 4.5l12 12M19.5 4.5l-12 12M14 19l5-5M5 14l5 5M16.5 16.5 20 20M7.5 16.5 4 20",
  calendar: "M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4",
  chart: "M4.5 4.5v15h15M8 15l3.5-4.5 3 2.5L19 7",
  left: "M19 12H5M11 6l-6 6 6 6",
  right: "M5 12h14M13 6l6 6-6 6",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  away: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 1 0 0-17M9 9l6 6M15 9l-6 6",
  toward:
    "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 1 0 0-17M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 1 0 0-3",
  clockwise: "M19 13a7 7 0 1 1-1.5-5.3L19.5 10M19.5 4.5V10H14",
  anticlockwise: "M5 13a7 7 0 1 0 1.5-5.3L4.5 10M4.5 4.5V10H10",
  half_turn: "M5 15a7 7 0 0 1 14 0v2M15.5 14l3.5 3.5 3.5-3.5M5 18.5v.1",
  drop: "M7 4.5l5 4.5 5-4.5M7 10.5l5 4.5 5-4.5M6 19.5h12",
  hold: "M5 8.5h13M14.5 5 18 8.5 14.5 12M19 15.5H6M9.5 12 6 15.5 9.5 19",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  xray: "M4.5 4.5h15v15h-15zM10 10h4v4h-4z",
  slice: "M12 4l8.5 4.5L12 13 3.5 8.5zM3.5 12.3 12 16.8l8.5-4.5M3.5 16 12 20.5l8.5-4.5",
  spread: "M12 6v12M7 9l-3 3 3 3M17 9l3 3-3 3",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** The key that also presses a button. It is no part of the button's name. */
export function KeyHint({ name }: { name: string }): JSX.Element {
  return (
    <span class="for-keys" aria-hidden="true">
      <kbd>{name}</kbd>
    </span>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
  /** Of no use for a moment. Unlike a disabled button, it keeps the focus. */
  resting?: boolean;
}

export function IconButton({
  icon,
  label,
  onClick,
  pressed,
  disabled,
  resting,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      aria-disabled={resting}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
