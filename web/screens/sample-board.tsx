// A real board of each game, drawn by the game's own renderer, for the home screen.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { Table } from "../core/table";
import { Show } from "../play/show";
import { BlocksBoard } from "../render/blocks";
import { CubeSketch } from "../render/cube-sketch";
import { useCellSize } from "../render/fit";
import { StonesBoard } from "../render/stones";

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

interface Props {
  game: GameName;
  frame: RefObject<HTMLElement | null>;
}

export function SampleBoard({ game, frame }: Props): JSX.Element | null {
  const { columns, rows, board } = SAMPLES[game];
  const cell = useCellSize(frame, columns, rows);
  const show = useMemo(() => {
    const position = `game: ${game}\nboard:\n${board.replaceAll(" ", "\n")}`;
    const table = Table.open({ game, position });
    return table instanceof Table ? new Show(table) : null;
  }, [game, board]);
  useLayoutEffect(() => () => show?.close(), [show]);
  return (
    show && (
      <div class="sample" style={{ "--cell": `${cell}px` }}>
        {game === "stones" && <StonesBoard show={show} />}
        {game === "blocks" && <BlocksBoard show={show} cell={cell} />}
        {game === "cube" && <CubeSketch show={show} size={cell} />}
      </div>
    )
  );
}
