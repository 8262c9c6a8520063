import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Presenter, usePainter } from "./presenter";

/** A wash of colour that deepens as the game nears its end. */
export function Danger({ presenter }: { presenter: Presenter }): JSX.Element {
  const wash = useRef<HTMLDivElement>(null);
  usePainter(presenter, () => {
    let last: number | undefined;
    return ({ danger }) => {
      if (danger !== last) {
        last = danger;
        wash.current?.style.setProperty("opacity", String(danger));
      }
    };
  }, []);
  return <div class="danger" ref={wash} />;
}
