// What a tab keeps so that it can take its seat again. See src/net/client.h.
import { readStored, writeStored } from "../storage/store";

// A ticket is the tab's own, so that two tabs can be two players.
const TICKET_KEY = "tsubu.ticket";
// Its first line is shared, for when the tab is closed and the link is opened again.
const SPARE_KEY = "seat";

export function readTicket(): string {
  try {
    return sessionStorage.getItem(TICKET_KEY) ?? "";
  } catch {
    return "";
  }
}

export function readSpare(): string {
  return readStored(SPARE_KEY) ?? "";
}

export function storeTicket(ticket: string): void {
  if (ticket === "") {
    return;
  }
  writeStored(SPARE_KEY, ticket.split("\n", 1)[0] ?? "");
  try {
    sessionStorage.setItem(TICKET_KEY, ticket);
  } catch {
    // The spare still gets the seat back.
  }
}
