import { useState } from "preact/hooks";
import { keepTickets } from "../api/tickets";
import { FileButton } from "../frame/FileButton";
import { Problem } from "../frame/Problem";
import { useAttempt } from "../frame/useAttempt";
import { sendRecord } from "./records";

/** Stores a record from the user's disk as a match, and opens its replay. */
export function ImportRecord() {
  const { error, attempt } = useAttempt();
  const [isReading, setIsReading] = useState(false);
  const open = async (file: File) => {
    setIsReading(true);
    await attempt(async () => {
      location.hash = `#/replay/${keepTickets(await sendRecord(file)).id}`;
    });
    setIsReading(false);
  };
  return (
    <>
      <FileButton accept=".json,application/json" onFile={open}>
        {isReading ? "Checking its dice…" : "Open a record"}
      </FileButton>
      <Problem error={error} />
    </>
  );
}
