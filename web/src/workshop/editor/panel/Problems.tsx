/** All that stands between the draft and a game. Each leads to its place. */
import { Icon } from "../../../frame/Icon";
import { isSame, type Path, pathOf, spelt, valueAt } from "../data";
import { type EditorState, useEditor } from "../useEditor";

/** A place as the author knows it: "MECA in 4B2", "Forces". */
function nameOfPlace({ draft, outline, things }: EditorState, path: Path): string {
  const page = outline.pageOf(draft, path);
  const thing = things.find((each) => isSame(each.path, path));
  if (!page)
    return (
      thing?.name ??
      outline.slot(
        draft,
        path.filter((step) => typeof step === "string"),
      ).title
    );
  return page[0] === "goals" ? `Goal ${(page[1] as number) + 1}` : outline.nameOf(draft, page);
}

/** The list or the text of an entry that a problem is in, as its cause may not say. */
function fieldOf({ draft, outline }: EditorState, path: Path) {
  const value = valueAt(draft, path);
  return outline.pageOf(draft, path) && value?.length === 0 ? `${outline.slot(draft, path).title}:` : "";
}

/** The server speaks of the file. Its places and field names are put in the editor's words, and the forms offer the choices. */
function inWords(editor: EditorState, cause: string) {
  return cause
    .replace(/ Choose from: .*/, "")
    .replace(/^Say (whose|which side's) '[\w-]+' is counted/, "Say whose are counted")
    .replace(/\b\w+(\.\w+)*\[\d+\](\.\w+|\[\d+\])*/g, (place) => nameOfPlace(editor, pathOf(place)))
    .replace(/`(\w+)`/g, (_, field) => FIELD_WORDS[field] ?? spelt(field).toLowerCase());
}

const FIELD_WORDS: Record<string, string> = { at: "assigned place", enters: "entry edge", win: "winner" };

export function Cause({ cause }: { cause: string }) {
  return <p class="ed-cause">{inWords(useEditor(), cause)}</p>;
}

export function Problems() {
  const editor = useEditor();
  const { problems, review, reviewError, isReviewed, reveal } = editor;
  const heading = problems.length ? `${problems.length} to put right` : review ? "Ready to play" : "Checking…";
  return (
    <section class={`ed-problems${problems.length ? " some" : ""}`} aria-label="Problems" aria-busy={!isReviewed}>
      <h3 aria-live="polite">
        <Icon name={problems.length || reviewError ? "marker-warning" : "icon-check"} size={15} />
        {reviewError ? "Not checked" : heading}
      </h3>
      {reviewError && <p class="ed-cause">{reviewError.message}</p>}
      {problems.map(({ path, cause }, place) => (
        <button key={place} type="button" onClick={() => reveal(path)}>
          <b>{nameOfPlace(editor, path)}</b> {fieldOf(editor, path)} {inWords(editor, cause)}
        </button>
      ))}
    </section>
  );
}
