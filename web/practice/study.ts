// The arena's tree of positions. See src/hosts/wasm/screens/study.c.
import type { ReadonlySignal } from "@preact/signals";
import type { Presenter } from "../board/presenter";
import type { GameName } from "../core/catalogue";
import { type CoreError, core, type OrError, page, parse, text } from "../core/core";
import { describeError } from "../i18n/text";

export interface StudySummary {
  revision: number;
  step: number;
  /** Of the current step, from 0. */
  depth: number;
  /** Of the line. */
  length: number;
  comment: string;
  title: string;
  kept_as: string | null;
  is_unsaved: boolean;
  is_full: boolean;
  is_one_position: boolean;
  has_pages: boolean;
  has_answer: boolean;
  moves_to_review: number;
}

export interface Step {
  step: number;
  kind: "page" | "edit" | "move" | "settle";
  move: string | null;
}

export interface LineStep extends Step {
  depth: number;
  comment: string;
  /** What else has been tried in its place. */
  branches: Step[];
}

export interface KeptStudy {
  id: string;
  game: GameName;
  title: string;
  count: number;
  changed_at: number;
}

export type Walk = "back" | "on" | "start" | "end" | "next_branch";

/** With what the player should know of it. */
export interface Written {
  text: string;
  notes: string[];
}

function written(reply: string | null): Written {
  const result = parse<OrError<{ text: string; notes: { error: CoreError }[] }>>(reply);
  if (result.error) {
    throw new Error(describeError(result.error));
  }
  return { text: result.text, notes: result.notes.map(({ error }) => describeError(error)) };
}

/** What the player should know of a link that is to go into a chat. */
export function notesOnLink(link: string): string[] {
  const { notes } = parse<{ notes: { error: CoreError }[] }>(core.link_notes(link.length));
  return notes.map(({ error }) => describeError(error));
}

export function keptStudies(): KeptStudy[] {
  return parse(core.page_studies(page));
}

export class Study {
  readonly summary: ReadonlySignal<StudySummary>;

  constructor(private readonly presenter: Presenter) {
    this.summary = presenter.follow(core.study_summary);
  }

  line(depth: number, count: number): LineStep[] {
    return parse(core.study_line(this.presenter.session.pointer, depth, count));
  }

  walk(walk: Walk): void {
    this.presenter.send(core.study_walk, walk, performance.now());
  }

  goTo(step: number): void {
    this.presenter.send(core.study_go_to, step, performance.now());
  }

  seek(depth: number): void {
    this.presenter.send(core.study_seek, depth, performance.now());
  }

  showAnswer(): void {
    this.presenter.send(core.study_show_answer, performance.now());
  }

  comment(step: number, comment: string): void {
    this.presenter.send(core.study_comment, step, comment);
  }

  keep(title: string): void {
    this.presenter.send(core.study_keep, title);
  }

  /** Stores a kept study now, if it has changed. */
  flush(): void {
    this.presenter.send(core.study_flush);
  }

  /** Any kept study. */
  delete(id: string): boolean {
    return this.presenter.send(core.study_delete, id) ?? false;
  }

  file(purpose: "keep" | "share"): string {
    return text(core.study_text(this.presenter.session.pointer, purpose === "share"));
  }

  /** As the game's community shares it. Throws an Error that says why, if it cannot be. */
  link(scope: "position" | "line"): Written {
    return written(core.study_link(this.presenter.session.pointer, scope === "line"));
  }

  /** Of the moves to review. It throws likewise. */
  replay(): Written {
    return written(core.study_replay(this.presenter.session.pointer));
  }
}
