// The addresses of training.
import { type GameName, isGameName } from "../core/catalogue";
import { dailyChallenge } from "../core/profile";
import { type Plan, type StepName, todaysPlan } from "./standing";

/** The game that an address names, or else the one that is played most. */
export function gameIn(query: URLSearchParams): GameName {
  const name = query.get("game") ?? "";
  return isGameName(name) ? name : todaysPlan().game;
}

export function stepLink({ game, lesson }: Plan, step: StepName): string {
  return {
    drills: `#/practice?game=${game}&drill&today`,
    puzzles: `#/puzzles?game=${game}&mode=today`,
    lesson: lesson ? `#/practice?lesson=${lesson}&today` : `#/practice?game=${game}`,
    daily: `#/${game}?daily=${dailyChallenge(game, Date.now()).date}`,
  }[step];
}

/** Where the day's plan goes on: home, once it is done. */
export function nextStepLink(game: GameName): string {
  const plan = todaysPlan(game);
  return plan.next ? stepLink(plan, plan.next) : "#/";
}
