// What the page and the solver's thread say to each other.

export interface Question {
  bytes: Uint8Array<ArrayBuffer>;
  position: string;
  tallies: number[];
}

export interface Answer {
  result: "solved" | "no_solution" | "limit";
  moves: string[];
}
