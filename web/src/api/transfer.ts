/** Files between the user's disk and the page. */
import { credentials, send } from "./request";

const MOST_BYTES = 1_000_000;

function checkSize({ name, size }: File) {
  if (size > MOST_BYTES) throw new Error(`${name}: It is larger than the limit of 1 MB.`);
}

/** As the server's routes take a file. */
export async function readUpload(file: File) {
  const { name } = file;
  checkSize(file);
  const bytes = await file.arrayBuffer();
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${name}: It is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** A file that need not be text, in Base64. */
export async function readBytes(file: File) {
  checkSize(file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

export const fileName = (title: string, ending: string) =>
  `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.${ending}`;

export function saveAs(name: string, contents: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Saves what a route replies with. */
export async function fetchFile(path: string, body: object, name: string) {
  const headers = { "Content-Type": "application/json", ...credentials() };
  const reply = await send(path, { method: "POST", headers, body: JSON.stringify(body) });
  saveAs(name, await reply.blob());
}

/** Hands the browser a document to save, under a name made from its title. A scenario goes as its own file. */
export function download(contents: { title: string; kind: string; text?: string }) {
  const { title, kind, text = "" } = contents;
  if (kind === "scenario") saveAs(fileName(title, "toml"), text);
  else saveAs(fileName(title, `${kind}.json`), `${JSON.stringify(contents, null, 2)}\n`);
}
