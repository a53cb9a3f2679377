import "./forms.css";

interface Props {
  label: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
  type?: "text" | "email" | "password";
  autocomplete?: string;
  maxLength?: number;
  required?: boolean;
}

export function Field({ label, hint, onChange, type = "text", ...input }: Props) {
  return (
    <label class="field">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      {/* Preact's types take one kind of input at a time. */}
      <input type={type as "text"} {...input} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
