// Where a game's layout has its ghost. The code for it loads only if there is one to show, or a
// best to take splits against.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { loadScreensModule } from "../core/modules";
import { loadMoreWords } from "../i18n/language";
import type { GameController } from "../play/game-controller";
import { reportingFailure } from "../ui/notices";

const part = signal<typeof import("./ghost") | undefined>(undefined);

async function load(): Promise<void> {
  const loading = Promise.all([
    import(/* webpackChunkName: "race" */ "./ghost"),
    loadScreensModule(),
    loadMoreWords(),
  ]);
  [part.value] = await reportingFailure(loading);
}

export function GhostSlot({ game }: { game: GameController }): JSX.Element | null {
  const { serial, watched } = game.state.value;
  // A new best is the one to beat from the next game on.
  const best = useMemo(() => game.state.peek().best, [game, serial]);
  const hasSplits = game.presenter.session.variant.race && best > 0;
  const isWanted = (game.ghostQuery !== undefined || hasSplits) && !watched;
  useLayoutEffect(() => void (isWanted && load().catch(() => {})), [isWanted]);
  return isWanted && part.value ? <part.value.Ghost game={game} best={best} /> : null;
}
