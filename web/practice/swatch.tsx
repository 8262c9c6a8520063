// One brush of the editor, drawn as the board draws it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scratchCanvas } from "../board/fit";
import { GrainBrush, paletteFor } from "../board/grain-art";
import { createStone, shapeStone } from "../board/stone-art";
import { faceOf, paintFace } from "../board/tile-art";
import type { Brush } from "../core/catalogue";
import { Kind, Layer, type Sprite } from "../core/sprite";
import { settings } from "../storage/settings";
import { Icon } from "../ui/icons";

const PIXELS = 96;
const AT_REST = { layer: Layer.Board, detail: 0, flags: 0, x: 0, y: 0, z: 0, glow: 0 };

function pictureOf(sprite: Sprite, hasFewColours: boolean): Element {
  if (sprite.kind === Kind.Stone) {
    const stone = createStone();
    shapeStone(stone, sprite);
    return stone;
  }
  if (sprite.kind === Kind.Grain) {
    const context = scratchCanvas(PIXELS, PIXELS);
    new GrainBrush(context, PIXELS, paletteFor(hasFewColours)).draw(sprite, 0, 0);
    return context.canvas;
  }
  return paintFace(faceOf(sprite), PIXELS);
}

export function Swatch({
  brush: { kind, value },
  hasFewColours,
}: {
  brush: Brush;
  hasFewColours: boolean;
}): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const colours = settings.colours.value;
  useLayoutEffect(() => {
    const picture = pictureOf(
      { ...AT_REST, kind, value, width: 1, height: 1, opacity: 1 },
      hasFewColours,
    );
    picture.removeAttribute("style");
    frame.current?.replaceChildren(picture);
  }, [kind, value, colours, hasFewColours]);
  return kind === Kind.Slot ? <Icon name="eraser" /> : <span class="swatch" ref={frame} />;
}
