const UNITS: [string, number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** In its largest unit, such as "3 days". */
export function span(seconds: number) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size * 0.99) ?? ["second", 1];
  const count = Math.max(Math.round(seconds / size), 0);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export const timeLeft = (seconds: number) => (seconds > 0 ? `${span(seconds)} left` : "overdue");

/** For a time in seconds since 1970. */
export function ago(time: number) {
  const seconds = Date.now() / 1000 - time;
  return seconds < 60 ? "just now" : `${span(seconds)} ago`;
}

/** As a clock shows it, such as "1:05". */
export function countdown(seconds: number) {
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
}
