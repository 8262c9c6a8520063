// A clock for the page that moves only when a test moves it, so a slow machine plays the same game.
// Playwright's own has one refresh rate and stops timers too, which axe-core needs.

export interface Clock {
  /** How many frame callbacks have run. */
  frames: number;
  /** Lets `duration` milliseconds pass, with a frame after each `interval`. */
  run(duration: number, interval: number): Promise<void>;
  /** Moves the wall clock alone, as a sleep does on some machines. */
  sleep(duration: number): void;
  /** Timers run on real time. This spares them `duration` of their wait, and runs those then due. */
  skipTimers(duration: number): void;
}

declare global {
  interface Window {
    testClock: Clock;
  }
}

/** Runs in the page, before its own scripts. */
export function installClock(): void {
  let now = 1000;
  let epoch = Date.now();
  let lastId = 0;
  const waiting = new Map<number, FrameRequestCallback>();

  const realNow = performance.now.bind(performance);
  const { setTimeout: setTimer, clearTimeout: clearTimer } = window;
  const timers = new Map<number, { due: number; run: () => void }>();
  Object.assign(window, {
    setTimeout(callback: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) {
      const run = (): void => {
        window.clearTimeout(id);
        callback(...values);
      };
      const id = setTimer(run, delay);
      timers.set(id, { due: realNow() + delay, run });
      return id;
    },
    clearTimeout(id: number) {
      timers.delete(id);
      clearTimer(id);
    },
  });

  performance.now = () => now;
  Date.now = () => epoch + Math.floor(now);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.testClock = {
    frames: 0,
    async run(duration, interval) {
      const end = now + duration;
      do {
        now = Math.min(now + interval, end);
        for (const [id, callback] of [...waiting]) {
          if (waiting.delete(id)) {
            this.frames++;
            callback(now);
            await Promise.resolve();
          }
        }
      } while (now < end);
    },
    sleep(duration) {
      epoch += duration;
    },
    skipTimers(duration) {
      for (const [id, timer] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
        timer.due -= duration;
        if (timers.has(id) && timer.due <= realNow()) {
          timer.run();
        }
      }
    },
  };
}
