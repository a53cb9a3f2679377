import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  /** On the button that asks, and, unless there is a `yes`, on the one that confirms. */
  label: string;
  question: string;
  yes?: string;
  no?: string;
  icon?: string;
  hotkey?: string;
  onConfirm(): unknown;
  children: ComponentChildren;
}

/** A button for something that is hard to reverse. Its children say what will happen. */
export function Confirm({ label, question, yes = label, no = "Cancel", onConfirm, children, ...button }: Props) {
  const [open, setOpen] = useState(false);
  const confirm = () => {
    setOpen(false);
    onConfirm();
  };
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={question} onClose={() => setOpen(false)}>
          <p>{children}</p>
          <nav class="row">
            <Button onClick={() => setOpen(false)}>{no}</Button>
            <Button onClick={confirm}>{yes}</Button>
          </nav>
        </Dialog>
      )}
    </>
  );
}
