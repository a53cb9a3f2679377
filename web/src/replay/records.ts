/** Records between the server and the user's disk, as bytes: parsing would round their 64-bit numbers. */
import { credentials, send } from "../api/request";
import type { Tickets } from "../api/schema";

const MOST_BYTES = 50_000_000;

export async function fetchRecord(id: string, token: string) {
  return (await send(`/matches/${id}/record`, { headers: credentials(token) })).blob();
}

export async function sendRecord(file: File): Promise<Tickets> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name}: It is larger than the limit of 50 MB.`);
  const headers = { ...credentials(), "Content-Type": "application/json" };
  return (await send("/records", { method: "POST", headers, body: file })).json();
}
