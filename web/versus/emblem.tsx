import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { PERSON, PROGRAM, RIVAL_CRESTS } from "./crests";
import { isPerson, levelOf } from "./players";

export function Emblem({ game, player }: { game: GameName; player: string }): JSX.Element {
  const rival = RIVAL_CRESTS[game]?.[levelOf(player) - 1];
  const { ground, shape, line, cut, groove } = rival ?? (isPerson(player) ? PERSON : PROGRAM);
  return (
    <svg class="emblem" viewBox="0 0 48 48" style={{ color: ground }} aria-hidden="true">
      <circle cx="24" cy="24" r="24" />
      <path class="shape" d={shape} />
      <path class="line" d={line} />
      <path class="cut" d={cut} />
      <path class="groove" d={groove} />
    </svg>
  );
}
