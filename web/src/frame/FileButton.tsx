import type { ComponentChildren } from "preact";

interface Props {
  accept: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: Props) {
  return (
    <label class="button file">
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onFile(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
