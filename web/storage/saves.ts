// Games in progress. They live in localStorage, whose writes do not wait and so survive a closed
// tab. A save is a small head and pages of text, of which only the last is ever rewritten.
import { isGameName } from "../core/catalogue";
import { isRefusal, replayOf, resultOf, resumeSave, saveChunkOf } from "../core/replay";
import { freshSeed, type Request, type Session } from "../core/session";
import { notify } from "../ui/notices";
import { type PastGame, pastGame, remember } from "./history";
import { keepAside, readStored, storedUnder, writeStored } from "./store";

const HEAD = "playing.";
const PAGE_LENGTH = 2000;
const SAVES_KEPT = 24;

export interface Head {
  /** What was asked for, with the mode and size filled in. */
  request: Request;
  /** Changes whenever a tab takes the game up, so that two tabs never append to one save. */
  owner: string;
  updated: number;
  moves: number;
  score: number;
}

function isHead(value: unknown): value is Head {
  const head = value as Partial<Head> | null;
  const numbers = [head?.updated, head?.moves, head?.score];
  return isGameName(head?.request?.game ?? "") && numbers.every(Number.isFinite);
}

function readHead(id: string): Head | undefined {
  try {
    const head: unknown = JSON.parse(readStored(HEAD + id) ?? "null");
    return isHead(head) ? head : undefined;
  } catch {
    return undefined;
  }
}

function pageKey(id: string, page: number): string {
  return `save.${id}.${page}`;
}

function pageKeys(id: string): string[] {
  const found: string[] = [];
  while (readStored(pageKey(id, found.length)) !== null) {
    found.push(pageKey(id, found.length));
  }
  return found;
}

let lastStamp = 0;

// Saves are ordered by this, so two within one millisecond must still differ.
function stamp(): number {
  lastStamp = Math.max(Date.now(), lastStamp + 1);
  return lastStamp;
}

function newId(): string {
  return Date.now().toString(36) + Number(freshSeed()).toString(36);
}

export class Save {
  private page = 0;
  private isNew: boolean;

  private constructor(
    public head: Head,
    private id?: string,
  ) {
    this.isNew = id === undefined;
  }

  /** A save that nothing has been written to yet. */
  static begin(request: Request): Save {
    return new Save({ request, owner: newId(), updated: 0, moves: 0, score: 0 });
  }

  /** The latest first. */
  static all(): Save[] {
    const saves = storedUnder(HEAD).flatMap((id) => {
      const head = readHead(id);
      if (!head) {
        notify("unreadable");
      }
      return head ? [new Save(head, id)] : [];
    });
    return saves.sort((a, b) => b.head.updated - a.head.updated);
  }

  /** Moves the oldest games to the history, when too many are in progress. */
  static tidy(): void {
    const all = Save.all();
    // Games that were only looked at are counted apart, so that they push out none that was played.
    const played = all.filter(({ head }) => head.moves > 0);
    const untouched = all.filter(({ head }) => head.moves === 0);
    for (const save of [...played.slice(SAVES_KEPT), ...untouched.slice(SAVES_KEPT)]) {
      save.retire();
    }
  }

  /** The game as it was left. A save that cannot be read is reported, and left as it is. */
  peek(): { session: Session; cut: boolean; over: boolean } | undefined {
    const pages = pageKeys(this.id ?? "").map(readStored);
    const resumed = resumeSave(pages.join(""));
    if (!isRefusal(resumed)) {
      return resumed;
    }
    if (pages.length > 0) {
      notify(resumed.fault === "newer" ? "newer" : "unreadable");
    }
    return undefined;
  }

  /** Takes the game up in this tab, unless it cannot be read or has already ended. */
  resume(): Session | undefined {
    const { session, cut, over } = this.peek() ?? {};
    if (!session || over) {
      session?.free();
      this.retire();
      return undefined;
    }
    const pages = pageKeys(this.id ?? "");
    this.page = pages.length - 1;
    this.writeHead({ owner: newId(), updated: stamp() });
    if (cut) {
      notify("save_cut");
      // The game goes on in a new save, and the old one goes only once it has been copied aside.
      if (pages.every(keepAside)) {
        this.erase();
      }
      this.isNew = true;
      this.write(session);
    }
    return session;
  }

  /** Appends what has happened since the last call. */
  write(session: Session): void {
    const { moves, score } = resultOf(session);
    const isTaken = !this.isNew && readHead(this.id ?? "")?.owner !== this.head.owner;
    if (isTaken) {
      if (moves === this.head.moves) {
        return;
      }
      // This tab takes the save back from one that only looked. If both play, each has its own.
      this.isNew = this.hasGoneOnElsewhere();
    }
    const chunk = saveChunkOf(session, this.isNew || isTaken);
    if (chunk.text === "") {
      return;
    }
    if (chunk.first) {
      if (this.isNew) {
        this.id = newId();
      } else {
        this.erase();
      }
      this.page = 0;
      this.isNew = false;
    }
    const key = pageKey(this.id ?? "", this.page);
    const text = (readStored(key) ?? "") + chunk.text;
    // A page that was not stored is tried again, so that what is stored never has a gap.
    if (writeStored(key, text) && text.length > PAGE_LENGTH) {
      this.page++;
    }
    this.writeHead({ moves, score, updated: stamp() });
  }

  /** Moves the game to the history, and gives its entry there. The save can then begin again. */
  finish(session: Session): PastGame {
    const { id, head } = this;
    const result = resultOf(session);
    const entry = pastGame(result, head.updated || Date.now(), head.request.daily ?? null);
    const old = new Save(head, id);
    this.isNew = true;
    this.id = undefined;
    if (result.moves === 0) {
      old.erase();
    } else {
      void remember([[entry, replayOf(session)]]).then((isSaved) => isSaved && old.erase());
    }
    return entry;
  }

  /** Likewise for a game that is not on a table. */
  retire(): void {
    const session = this.peek()?.session;
    if (session) {
      this.finish(session);
      session.free();
    }
  }

  private writeHead(change: Partial<Head>): void {
    this.head = { ...this.head, ...change };
    writeStored(HEAD + this.id, JSON.stringify(this.head));
  }

  private hasGoneOnElsewhere(): boolean {
    const { owner, moves, score } = readHead(this.id ?? "") ?? {};
    return owner !== this.head.owner && (moves !== this.head.moves || score !== this.head.score);
  }

  private erase(): void {
    if (this.id && !this.hasGoneOnElsewhere()) {
      for (const key of [HEAD + this.id, ...pageKeys(this.id)]) {
        writeStored(key, null);
      }
    }
  }
}
