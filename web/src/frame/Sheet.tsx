import type { ComponentChildren } from "preact";
import { TopBar } from "./TopBar";
import "./forms.css";

/** A page with one small thing to read or fill in. */
export function Sheet({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="sheet-page">
      <TopBar />
      <main>
        <h1>{title}</h1>
        {children}
        <a href="#/">Back to your games</a>
      </main>
    </div>
  );
}
