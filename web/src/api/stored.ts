/** What this browser remembers: its keys, seats and settings. */

export function recall<T>(name: string, fallback: T): T {
  return JSON.parse(localStorage.getItem(`holotable.${name}`) ?? "null") ?? fallback;
}

export function remember(name: string, value: unknown) {
  localStorage.setItem(`holotable.${name}`, JSON.stringify(value));
}
