/** Files between the user's disk and the page. */

const MOST_BYTES = 1_000_000;

/** As the server's routes take a file. */
export async function readUpload(file: File) {
  const { name } = file;
  if (file.size > MOST_BYTES) throw new Error(`${name}: It is larger than the limit of 1 MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${name}: It is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** Hands the browser a document to save, under a name made from its title. */
export function download(contents: { title: string; kind: string }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(contents, null, 2)}\n`], { type: "application/json" }));
  link.download = `${contents.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.${contents.kind}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
