// The positions that the player has missed on a second try. Each has a key of its own.
import { type GameName, isGameName } from "../core/catalogue";
import { digest } from "../digest";
import { notify } from "../ui/notices";
import { readStored, storedUnder, writeStored } from "./store";

const PREFIX = "drill.";

export interface Drill {
  id: string;
  game: GameName;
  position: string;
  missedAt: number;
}

// The same position is the same drill, from whichever game or file it comes.
function idOf(position: string): string {
  return digest(position.replace(/\s+/g, " ").trim(), 64);
}

export function readDrill(id: string): Drill | undefined {
  const stored = readStored(PREFIX + id);
  const [, time, position = ""] = /^(\d+)\n(.*)$/s.exec(stored ?? "") ?? [];
  const game = /^game: (\w+)$/m.exec(position)?.[1] ?? "";
  if (isGameName(game)) {
    return { id, game, position, missedAt: Number(time) };
  }
  if (stored !== null) {
    notify("unreadable");
  }
  return undefined;
}

/** Those that have waited longest come first. */
export function drills(game?: GameName): Drill[] {
  return storedUnder(PREFIX)
    .flatMap((id) => readDrill(id) ?? [])
    .filter((drill) => drill.game === (game ?? drill.game))
    .sort((a, b) => a.missedAt - b.missedAt);
}

export function keepDrill(position: string, missedAt: number): void {
  writeStored(PREFIX + idOf(position), `${missedAt}\n${position}`);
}

export function forgetDrill(position: string): void {
  writeStored(PREFIX + idOf(position), null);
}
