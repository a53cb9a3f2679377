import { Headline, OddsBars, SumTable } from "../../panel/Sums";
import type { Preview } from "./schema";

export function AttackPreview({ preview, title }: { preview: Preview; title: string }) {
  return (
    <section class="preview">
      <h3>
        Attack preview <b>{title}</b>
      </h3>
      <div class="preview-columns">
        <div>
          {preview.sums.map((sum) => (
            <SumTable key={sum.label} sum={sum} />
          ))}
        </div>
        <div>
          <Headline chance={preview.chance} caption={preview.caption} />
          <OddsBars outcomes={preview.outcomes} />
          <small>{preview.note}</small>
        </div>
      </div>
    </section>
  );
}
