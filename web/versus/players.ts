// Who plays a match, and how it went.
import { type GameName, SIDES, type Side, type VersusGame } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { Setting } from "../storage/settings";

/** Each is "level:N", "program", "local" for a person here, or "online:" and a person's name. */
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

const ONLINE = "online:";

/** The name that the player goes by online. */
export const ownName = new Setting("name", "", (value) => typeof value === "string");

export function isPerson(player: string): boolean {
  return player === "local" || player.startsWith(ONLINE);
}

export function nameOnline(name: string, side: Side): string {
  return name || t(`online.player.${side}`);
}

/** Of a match that was played online, the side that has the player's name, if just one does. */
export function ownSide(players: Players): Side | undefined {
  const sides = SIDES.filter((side) => players[side] === ONLINE + ownName.value.trim());
  return sides.length === 1 ? sides[0] : undefined;
}

export function playerName(game: GameName, players: Players, side: Side): string {
  const level = levelOf(players[side]);
  if (level > 0) {
    return rivalName(game, level);
  }
  if (players[side].startsWith(ONLINE)) {
    return nameOnline(players[side].slice(ONLINE.length), side);
  }
  if (players[side] !== "local") {
    return t("versus.program");
  }
  return t(players.left === players.right ? `versus.player.${side}` : "versus.you");
}

export function otherSide(side: Side): Side {
  return side === "left" ? "right" : "left";
}
