/** Records between the server and the user's disk, as bytes: parsing would round their 64-bit numbers. */
import { ApiError, credentials } from "../api/request";
import type { Tickets } from "../api/schema";

const MOST_BYTES = 50_000_000;

async function transfer(path: string, init: RequestInit) {
  const reply = await fetch(`/api${path}`, init);
  if (!reply.ok) throw new ApiError(reply.status, await reply.json());
  return reply;
}

export async function fetchRecord(id: string, token: string) {
  return (await transfer(`/matches/${id}/record`, { headers: credentials(token) })).blob();
}

export async function sendRecord(file: File): Promise<Tickets> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name}: It is larger than the limit of 50 MB.`);
  const headers = { ...credentials(), "Content-Type": "application/json" };
  return (await transfer("/records", { method: "POST", headers, body: file })).json();
}
