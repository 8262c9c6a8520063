// The Blocks stage and its sprites, each on a canvas. The background is in backdrop.tsx.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { areSameSprites, Layer, type Scene, type Sprite, spritesIn } from "../core/sprite";
import { dark, pixelRatio, themeColour } from "../ui/look";
import { Callouts } from "./callouts";
import { Danger } from "./danger";
import { sizeCanvas } from "./fit";
import { GrainBrush, paletteFor } from "./grain-art";
import { useJolt } from "./jolt";
import { Marks } from "./marks";
import { GarbageMeter } from "./meter";
import { type Presenter, usePainter } from "./presenter";

const ASIDE_SCALE = 0.75;
const ASIDE_COLUMNS = 4;
const ASIDE_SLOT_ROWS = 2.7;

interface Props {
  presenter: Presenter;
  /** The size of a grain in CSS pixels. */
  cell: number;
}

function paintStage(canvas: HTMLCanvasElement | null, scene: Scene, grain: number): void {
  const context = sizeCanvas(canvas, scene.columns * grain, scene.rows * grain);
  const { width, height } = context.canvas;
  const line = Math.max(Math.floor(pixelRatio.value), 1);
  context.fillStyle = themeColour("well");
  context.fillRect(0, 0, width, height);
  context.fillStyle = themeColour("grid");
  for (let x = grain; x < width; x += grain) {
    context.fillRect(x, 0, line, height);
  }
  for (let y = grain; y < height; y += grain) {
    context.fillRect(0, y, width, line);
  }
}

export function BlocksBoard({ presenter, cell }: Props): JSX.Element {
  const stage = useRef<HTMLCanvasElement>(null);
  const sprites = useRef<HTMLCanvasElement>(null);
  const board = useJolt(presenter);
  const ratio = pixelRatio.value;
  const grain = Math.round(cell * ratio);
  const palette = paletteFor(presenter.hasFewColours);
  const isDark = dark.value;
  const { columns, rows, headroom } = presenter.scene;

  useLayoutEffect(
    () => paintStage(stage.current, presenter.scene, grain),
    [presenter, grain, ratio, isDark],
  );
  usePainter(presenter, () => {
    const context = sizeCanvas(sprites.current, columns * grain, (rows + headroom) * grain);
    const brush = new GrainBrush(context, grain, palette);
    return (scene) => {
      brush.clear();
      for (const sprite of spritesIn(scene, Layer.Board)) {
        brush.draw(sprite, sprite.x * grain, (rows + headroom - 1 - sprite.y) * grain);
      }
    };
  }, [grain, ratio, palette]);

  return (
    <div class="board blocks-board" ref={board} style={{ "--columns": columns, "--rows": rows }}>
      <canvas class="stage cells" ref={stage} />
      <Danger presenter={presenter} />
      <canvas class="sprites pieces" ref={sprites} />
      <GarbageMeter presenter={presenter} />
      <Marks presenter={presenter} />
      <Callouts presenter={presenter} />
    </div>
  );
}

/** The next pieces, or the held one. */
export function BlocksAside({ presenter, cell, layer }: Props & { layer: Layer }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = pixelRatio.value;
  const grain = Math.max(Math.round(cell * ratio * ASIDE_SCALE), 1);
  const palette = paletteFor(presenter.hasFewColours);
  usePainter(presenter, () => {
    const slot = Math.round(ASIDE_SLOT_ROWS * grain);
    const context = sizeCanvas(canvas.current, ASIDE_COLUMNS * grain, slot);
    const brush = new GrainBrush(context, grain, palette);
    let last: Sprite[] | undefined;
    return (scene) => {
      const sprites = spritesIn(scene, layer);
      if (areSameSprites(sprites, last)) {
        return;
      }
      last = sprites;
      sizeCanvas(canvas.current, ASIDE_COLUMNS * grain, (1 + (sprites.at(-1)?.z ?? 0)) * slot);
      for (const sprite of sprites) {
        const left = (sprite.x + (ASIDE_COLUMNS - 1) / 2) * grain;
        brush.draw(sprite, left, (sprite.z + 0.5) * slot - (sprite.y + 0.5) * grain);
      }
    };
  }, [grain, ratio, palette, layer]);
  return <canvas class="aside" ref={canvas} />;
}
