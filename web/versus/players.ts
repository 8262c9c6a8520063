// Who plays a match, and how it went.
import type { GameName, Side, VersusGame } from "../core/catalogue";
import { named, t } from "../i18n/text";

/** Each is "level:N", "local" for a person, or "program". */
export type Players = Record<Side, string>;

export interface Summary extends Record<Side, { attack: number }> {
  game: VersusGame;
  over: boolean;
  players: Players;
  /** The rounds that each has won, and how many take the match. */
  wins: Record<Side | "needed", number>;
  winner: Side | null;
  time: number;
  hundredths: Record<Side, { attack_a_minute: number; pieces_a_second: number }>;
  rounds: { over: boolean; winner: Side | null; time: number }[];
}

/** 0 for a player that is not one of the game's rivals. */
export function levelOf(player: string): number {
  return Number(/^level:(\d+)$/.exec(player)?.[1] ?? 0);
}

export function rivalName(game: GameName, level: number): string {
  return named(`rival.${game}.${level}`, "name");
}

export function playerName(game: GameName, players: Players, side: Side): string {
  const level = levelOf(players[side]);
  if (level > 0) {
    return rivalName(game, level);
  }
  if (players[side] !== "local") {
    return t("versus.program");
  }
  return t(players.left === players.right ? `versus.player.${side}` : "versus.you");
}

export function otherSide(side: Side): Side {
  return side === "left" ? "right" : "left";
}
