import { useRef, useState } from "preact/hooks";

/** Runs a request for a form: one at a time, keeping its failure to show. */
export function useAttempt() {
  const [error, setError] = useState<Error>();
  const isRunning = useRef(false);
  const attempt = async (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setError(undefined);
    await work().catch(setError);
    isRunning.current = false;
  };
  return { error, attempt, setError };
}
