// Moves the focus among menu controls by direction, for gamepads and arrow keys.

type Direction = readonly [x: number, y: number];

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Pad14: [-1, 0],
  Pad15: [1, 0],
  Pad12: [0, -1],
  Pad13: [0, 1],
};

const CONTROLS = "a[href], button:enabled, input:enabled:not([type=number])";
const SIDEWAYS_COST = 3;
const SLIDER_STEPS = 20;

function currentMenu(): ParentNode {
  return (
    document.querySelector("dialog[open]") ?? document.querySelector("[data-menu]") ?? document
  );
}

function controlsIn(menu: ParentNode): HTMLElement[] {
  // A card leaves the bar uncovered, and that is a gamepad's only way home or to the settings.
  const bar = menu instanceof HTMLDialogElement ? null : document.querySelector(".bar");
  const controls = [menu, bar].flatMap((part) => [
    ...(part?.querySelectorAll<HTMLElement>(CONTROLS) ?? []),
  ]);
  return controls.filter((control) => control.tabIndex >= 0 && control.offsetParent !== null);
}

function centre(box: DOMRect): Direction {
  return [box.left + box.width / 2, box.top + box.height / 2];
}

// How far `to` lies in the direction, with any sideways gap counting extra. Infinity if behind.
// Left and right keep to the row while there is more of it.
function distance(from: DOMRect, to: DOMRect, [dx, dy]: Direction): number {
  const [fromX, fromY] = centre(from);
  const [toX, toY] = centre(to);
  const ahead = (toX - fromX) * dx + (toY - fromY) * dy;
  const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const least = (dx === 0 ? from.height : from.width) / 2;
  const leavesRow = dx !== 0 && gapY > 0;
  const aside = SIDEWAYS_COST * (dx === 0 ? gapX : gapY) + (leavesRow ? innerWidth : 0);
  return ahead < least ? Infinity : ahead + aside;
}

function moveFocus(direction: Direction): void {
  const menu = currentMenu();
  const controls = controlsIn(menu);
  const focused = controls.find((control) => control === document.activeElement);
  let nearest = focused ?? menu.querySelector<HTMLElement>(".primary") ?? controls[0];
  let shortest = Infinity;
  for (const control of focused ? controls : []) {
    const from = focused?.getBoundingClientRect() ?? new DOMRect();
    const length = distance(from, control.getBoundingClientRect(), direction);
    if (length < shortest) {
      shortest = length;
      nearest = control;
    }
  }
  // A browser shows the focus ring only after keys, and a gamepad needs it too.
  document.documentElement.dataset.steering = "";
  addEventListener("pointerdown", hideRing);
  nearest?.focus();
}

function hideRing(): void {
  delete document.documentElement.dataset.steering;
}

function nudgeSlider(slider: HTMLInputElement, sign: number): void {
  slider.valueAsNumber += sign * Math.ceil(Number(slider.max) / SLIDER_STEPS);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Returns whether the code meant anything to a menu. */
export function steerMenu(code: string): boolean {
  const direction = DIRECTIONS[code];
  const focused = document.activeElement;
  if (direction?.[0] && focused instanceof HTMLInputElement && focused.type === "range") {
    nudgeSlider(focused, direction[0]);
  } else if (direction) {
    moveFocus(direction);
  } else if (code === "Pad0") {
    const control = focused?.matches(CONTROLS) ? focused : currentMenu().querySelector(".primary");
    (control as HTMLElement | null)?.click();
  } else {
    return false;
  }
  return true;
}
