// The cube's six buttons, and the tools for looking into it.
import type { JSX } from "preact";
import type { Button } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { keyCaps } from "../input/key-names";
import { Icon, IconButton, KeyHint } from "../ui/icons";
import type { CubeView } from "./cube-view";
import type { Presenter } from "./presenter";

const DIRECTIONS: Button[] = ["away", "up", "toward", "left", "down", "right"];
const AXIS_NAMES = ["x", "y", "z"];

export function tapButton(presenter: Presenter, button: Button, time: number): void {
  presenter.look({ preview: null });
  presenter.act((session) => session.press(button, time));
}

export function MoveButtons({ presenter }: { presenter: Presenter }): JSX.Element {
  const { live_buttons } = presenter.status.value;
  const isFlat = presenter.scene.layers === 1;
  const shown = DIRECTIONS.filter(
    (button) => !isFlat || (button !== "away" && button !== "toward"),
  );
  const preview = (button: Button | null): void => presenter.look({ preview: button });
  return (
    <div class="move-buttons">
      {shown.map((button) => (
        <button
          key={button}
          type="button"
          data-button={button}
          style={{ gridArea: button }}
          aria-disabled={!live_buttons.includes(button)}
          onClick={(event) => tapButton(presenter, button, event.timeStamp)}
          onPointerEnter={(event) => event.pointerType !== "touch" && preview(button)}
          onPointerLeave={() => preview(null)}
          onFocus={(event) => event.currentTarget.matches(":focus-visible") && preview(button)}
          onBlur={() => preview(null)}
        >
          <Icon name={button} />
          <span class="name">{named("action.cube", button)}</span>
          <KeyHint name={keyCaps("cube", button, 1).join()} />
        </button>
      ))}
    </div>
  );
}

export function ViewTools({
  presenter,
  view,
}: {
  presenter: Presenter;
  view: CubeView;
}): JSX.Element {
  const { xray, slice, sliceAxis } = presenter.view.value;
  const isSpread = view.isSpread.value;
  const layers = Array.from({ length: presenter.scene.layers }, (_, index) => index + 1);
  const axis = named("axis", AXIS_NAMES[sliceAxis] ?? "");
  return (
    <div class="view-tools">
      <button type="button" aria-pressed={xray} onClick={() => view.toggleXray()}>
        <Icon name="xray" />
        <span>{t("action.xray")}</span>
      </button>
      <button type="button" aria-pressed={isSpread} onClick={() => view.toggleSpread()}>
        <Icon name="spread" />
        <span>{t("cube.spread")}</span>
      </button>
      <fieldset class="segments slicer" aria-label={t("action.slice")}>
        <button
          type="button"
          class="axis"
          title={t("cube.slice_axis")}
          onClick={() => view.nextAxis()}
        >
          <Icon name="slice" />
          {axis}
        </button>
        {layers.map((layer) => (
          <button
            key={layer}
            type="button"
            aria-pressed={slice === layer}
            aria-label={t("cube.show_layer", { layer })}
            onClick={() => view.setSlice(slice === layer ? 0 : layer)}
          >
            {layer}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function OrbitButtons({ view }: { view: CubeView }): JSX.Element {
  return (
    <div class="orbit-buttons">
      <IconButton
        icon="clockwise"
        label={t("action.orbit_left")}
        onClick={() => view.orbit.step(-1)}
      />
      <IconButton
        icon="anticlockwise"
        label={t("action.orbit_right")}
        onClick={() => view.orbit.step(1)}
      />
    </div>
  );
}
