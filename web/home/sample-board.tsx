// A real game on each of the home screen's cards, which the coach plays for a short while.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BlocksBoard } from "../board/blocks";
import { CubeSketch } from "../board/cube-sketch";
import { useCellSize } from "../board/fit";
import { Presenter, usePainter } from "../board/presenter";
import { StonesBoard } from "../board/stones";
import type { GameName } from "../core/catalogue";
import { core, page, parse } from "../core/core";
import type { Opened } from "../core/session";
import { Flag, has, Kind, Layer, type Scene, spritesIn } from "../core/sprite";
import { calm } from "../ui/look";

const STILL_MS = 900;
const PLAY_MS = 19_000;

// Each is shown from the floor up, `rows` high.
const SAMPLES: Record<GameName, { columns: number; rows: number; board: string }> = {
  stones: {
    columns: 6.8,
    rows: 6.6,
    board: "Y..... Y....G BR...G BRY.BR GGYRBR RRBRYY",
  },
  blocks: {
    columns: 11.4,
    rows: 10.6,
    board:
      "..OO...... .ZOO...T.. ZZSSOOTT.. ZSSTOOITI. JJTTTZIII. JLLLZZIII. JLSSZTIII. JSSOOTTIL. JJJOOTLLL.",
  },
  cube: {
    columns: 1,
    rows: 1,
    board: "8,.,. 64,16,2 512,128,32 .,.,. 32,4,. 1024,8,4 2,.,. 16,.,. 2048,256,2",
  },
};

/** Lets the coach play until time is up or the page is hidden. The result stops it sooner. */
function demonstrate(presenter: Presenter): () => void {
  const begin = (): void => presenter.send(core.sample_start, performance.now());
  const end = (): void => {
    clearTimeout(beginning);
    presenter.look({ calm: true });
    presenter.act((session) => session.pause(performance.now()));
  };
  const beginning = setTimeout(begin, STILL_MS);
  const ending = setTimeout(end, STILL_MS + PLAY_MS);
  const stopWatching = calm.subscribe((isCalm) => (isCalm || document.hidden) && end());
  document.addEventListener("visibilitychange", end);
  return () => {
    clearTimeout(beginning);
    clearTimeout(ending);
    document.removeEventListener("visibilitychange", end);
    stopWatching();
  };
}

function stackHeight(scene: Scene): number {
  const stack = spritesIn(scene, Layer.Board).filter(
    (sprite) => sprite.kind <= Kind.Grain && !has(sprite, Flag.Falling | Flag.Ghost),
  );
  return Math.max(...stack.map(({ y }) => Math.ceil(y) + 1), 0);
}

function Sample({
  presenter,
  frame,
}: {
  presenter: Presenter;
  frame: RefObject<HTMLElement | null>;
}): JSX.Element {
  const { game } = presenter.session;
  const { columns, rows } = SAMPLES[game];
  const cell = useCellSize(frame, columns, rows);
  const sample = useRef<HTMLDivElement>(null);
  // The picture steps back as the stack grows, to keep all of it in view.
  usePainter(
    presenter,
    () => (scene) => {
      const zoom = Math.min(rows / (stackHeight(scene) + 0.5), 1);
      sample.current?.style.setProperty("--zoom", String(zoom));
    },
    [],
  );
  return (
    <div class="sample" ref={sample} style={{ "--cell": `${cell}px` }}>
      {game === "stones" && <StonesBoard presenter={presenter} />}
      {game === "blocks" && <BlocksBoard presenter={presenter} cell={cell} />}
      {game === "cube" && <CubeSketch presenter={presenter} size={cell} />}
    </div>
  );
}

interface Props {
  game: GameName;
  frame: RefObject<HTMLElement | null>;
}

export function SampleBoard({ game, frame }: Props): JSX.Element {
  const presenter = useMemo(() => {
    const position = `game: ${game}\nboard:\n${SAMPLES[game].board.replaceAll(" ", "\n")}`;
    const opened = parse<Opened>(core.sample_open(page, position, performance.now()));
    return new Presenter(opened);
  }, [game]);
  useLayoutEffect(() => {
    const stop = demonstrate(presenter);
    return () => {
      stop();
      presenter.close();
    };
  }, [presenter]);
  return <Sample presenter={presenter} frame={frame} />;
}
