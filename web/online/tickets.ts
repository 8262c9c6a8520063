// What a tab keeps so that it can take its seat again. See src/net/ticket.h.
import { readStored, writeStored } from "../storage/store";

// A ticket is the tab's own, so that two tabs can be two players.
const TICKET_KEY = "tsubu.ticket";
// Its first line is shared, for when the tab is closed and the link is opened again.
const SPARES_KEY = "seats";
const KEPT_SPARES = 8;

export function readTicket(): string {
  try {
    return sessionStorage.getItem(TICKET_KEY) ?? "";
  } catch {
    return "";
  }
}

export function readSpares(): string {
  return readStored(SPARES_KEY) ?? "";
}

export function storeTicket(ticket: string): void {
  if (ticket === "") {
    return;
  }
  const spares = new Set([...ticket.split("\n", 1), ...readSpares().split("\n").filter(Boolean)]);
  writeStored(SPARES_KEY, [...spares].slice(0, KEPT_SPARES).join("\n"));
  try {
    sessionStorage.setItem(TICKET_KEY, ticket);
  } catch {
    // The spare still gets the seat back.
  }
}
