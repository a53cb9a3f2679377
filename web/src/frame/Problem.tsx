import { useEffect, useRef } from "preact/hooks";

export function Problem({ error }: { error: Error | undefined }) {
  const box = useRef<HTMLParagraphElement>(null);
  // On a phone the button that failed may be a long way from here.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [error?.message]);
  if (!error) return null;
  return (
    <p ref={box} class="problem" role="alert">
      {error.message}
    </p>
  );
}
