import { SumsAndOdds } from "../../panel/Sums";
import type { Preview } from "./schema";

export function AttackPreview({ preview, title }: { preview: Preview; title: string }) {
  return (
    <section class="preview">
      <h3>
        Attack preview <b>{title}</b>
      </h3>
      <SumsAndOdds preview={preview} />
    </section>
  );
}
