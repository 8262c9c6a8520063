// Seeded random keys and clicks.

// Runs in the page. A link is followed, but the route soon comes back, so that it gets its share.
export async function meddle([route, seed, actions]: readonly [
  string,
  number,
  number,
]): Promise<number> {
  const KEYS =
    "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Backspace Home End " +
    "KeyH KeyH KeyC KeyX KeyZ KeyQ KeyE KeyU KeyP KeyR Comma Period";
  let state = seed;
  const pick = <T>(items: T[]): T => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  // Nested timers would each wait 4 ms.
  const nextTask = (): Promise<unknown> =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(null);
    });
  const visibleControls = (): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>("a, button")].filter(
      (control) =>
        control.checkVisibility() &&
        !/Export|Download|Copy|Import|Open a/.test(control.textContent),
    );
  let clicks = 0;
  for (let count = 0; count < actions; count++) {
    // A screen is empty while its replay is unpacked, and a slow machine would spend turns on it.
    while (document.querySelector(".screen:empty")) {
      await nextTask();
    }
    const controls = pick([true, false, false]) ? visibleControls() : [];
    if (controls.length > 0) {
      pick(controls).click();
      clicks++;
    } else {
      const code = pick(KEYS.split(" "));
      for (const type of pick([
        ["keydown", "keyup"],
        ["keydown", "keyup"],
        ["keydown"],
        ["keyup"],
      ])) {
        document.activeElement?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
    }
    const pause = pick([0, 20, 150, 900]);
    // In a room the clock is the real one, which nothing can hurry.
    await (window.testClock?.run(pause, 300) ?? new Promise(requestAnimationFrame));
    await nextTask();
    if (count % 25 === 24 && !location.hash.startsWith(route.replace(/\?(?!room).*/, ""))) {
      location.hash = route;
    }
  }
  return clicks;
}
