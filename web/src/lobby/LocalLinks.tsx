import { useHost } from "./Host";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** Warns that links made on this page would open on no other computer. */
export function LocalLinks() {
  const host = useHost();
  if (!host || !LOOPBACK.includes(location.hostname)) return null;
  return (
    <p class="caution">
      Links made here open only on this computer.{" "}
      {host.is_private ? (
        <>
          For friends elsewhere, start Holotable with <code>holotable serve --host 0.0.0.0</code>
        </>
      ) : (
        "For friends elsewhere, put this server’s name or network address in them."
      )}
    </p>
  );
}
