/** A photo to trace. It stays in this browser, beside its draft. */

export interface Tracing {
  /** Changes with the photo. */
  stamp: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Degrees clockwise. */
  turn: number;
  /** How far the map fades to show it, in per cent. */
  strength: number;
}

const MOST_BYTES = 15_000_000;
const MOST_PIXELS = 50_000_000;
export const LIMITS = "PNG, JPEG or WebP, up to 15 MB and 50 megapixels";
/** How each of those begins, in hexadecimal. */
const SIGNATURES = /^(89504e47|ffd8ff|52494646.{8}57454250)/;

/** Its size in pixels. Throws, with the cause, if it is no photo within the limits. */
export async function measured(file: File) {
  const refusal = (cause: string) => new Error(`${file.name}: ${cause} A photo is ${LIMITS}.`);
  if (file.size > MOST_BYTES) throw refusal("The file is too large.");
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  if (!SIGNATURES.test(Array.from(start, (byte) => byte.toString(16).padStart(2, "0")).join("")))
    throw refusal("It is another kind of file.");
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(refusal("It is damaged."));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) throw refusal("It has too many pixels.");
  return { width: image.naturalWidth, height: image.naturalHeight };
}

function inAlbum<T>(use: (album: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("holotable-photos");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("photos", "readwrite");
      const asked = use(transaction.objectStore("photos"));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(new Error("This browser has no room left for the photo."));
      opening.result.close();
    };
  });
}

export const keepPhoto = (draft: string, photo: Blob) => inAlbum((album) => album.put(photo, draft));
export const keptPhoto = (draft: string) => inAlbum<Blob | undefined>((album) => album.get(draft));
export const forgetPhoto = (draft: string) => inAlbum((album) => album.delete(draft));
