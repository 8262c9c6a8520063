// The WebAssembly modules under Node, with no page around them.
import { readFileSync } from "node:fs";
import * as analysis from "../build/generated/analysis";
import * as page from "../build/generated/page";
import type { Pointer } from "../web/core/binding";
import { jsonFields, keyLines } from "../web/storage/replies";

function compile(name: string): WebAssembly.Module {
  return new WebAssembly.Module(new Uint8Array(readFileSync(`build/wasm/${name}.wasm`)));
}

function keysUnder(map: Map<string, string>, prefix: string): string {
  const keys = [...map.keys()].filter((key) => key.startsWith(prefix));
  return keyLines(keys.map((key) => key.slice(prefix.length)));
}

/** The page's module, with its storage in memory. */
export class BareCore {
  readonly calls: page.Exports;
  readonly page: Pointer;
  readonly storage = new Map<string, string>();
  readonly history = new Map<string, string>();
  readonly notices: string[] = [];
  date = Date.UTC(2027, 0, 1);

  private readonly jobs = new Map<number, Uint8Array>();

  constructor() {
    const { storage, history, jobs } = this;
    const host: page.Imports = {
      date_now: () => this.date,
      random_seed: () => 1,
      show_notice: (notice) => void this.notices.push(notice),
      start_search: (search, job) => void jobs.set(search, job),
      cancel_search: (search) => void jobs.delete(search),
      play_sound: () => {},
      set_music: () => {},
      keep_storage: () => {},
      local_offset: () => 0,
      storage_get: (key) => storage.get(key) ?? null,
      storage_set: (key, value) => storage.set(key, value).has(key),
      storage_remove: (key) => void storage.delete(key),
      storage_keys: (prefix) => keysUnder(storage, prefix),
      storage_try_set: (key, value) => storage.set(key, value).has(key),
      storage_replace_unreadable: (key, value) => void storage.set(key, value),
      history_get: (key) => history.get(key) ?? null,
      history_rows: (paths) =>
        [...history]
          .map(([key, row]) => (key.startsWith("game:") ? jsonFields(row, paths) : ""))
          .join(""),
      history_is_loaded: () => true,
      history_add: (rowKey, row, key, replay) => void history.set(rowKey, row).set(key, replay),
      history_remove: (key) => void history.delete(key),
      json_fields: jsonFields,
    };
    this.calls = page.bind(host).instantiate(compile("page"));
    this.page = this.calls.page_new();
  }

  /** Parses a reply, and does what the core has asked for meanwhile. */
  json<T>(reply: string | null): T {
    this.calls.page_run_commands(this.page);
    return JSON.parse(reply ?? "") as T;
  }

  /** Runs the searches that have been asked for to their ends, in the analysis module. */
  search(): void {
    const module = analysis.bind({}).instantiate(compile("analysis"));
    const runner = module.runner_new();
    this.calls.page_run_commands(this.page);
    for (const [search, job] of this.jobs) {
      module.runner_begin(runner, job);
      for (let isLast = false; !isLast; ) {
        const found = module.runner_next(runner);
        const answer = new Uint8Array(module.memory.buffer, found, module.answer_size(found));
        isLast = module.answer_is_last(found);
        this.calls.page_take_answer(this.page, search, answer, 0);
      }
    }
    this.jobs.clear();
  }
}
