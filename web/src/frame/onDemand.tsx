import { type ComponentType, h } from "preact";
import { useAnswer } from "../api/request";
import { Button } from "./Button";
import { Problem } from "./Problem";
import { Sheet } from "./Sheet";
import { TopBar } from "./TopBar";

/** For a failed `import()`. A browser remembers the failure, so only a reload tries again. */
export function unloaded(cause: unknown): never {
  const text = "Part of this page did not load: Holotable has been upgraded, or is not answering. Reload the page.";
  throw new Error(text, { cause });
}

/** A whole page whose code is fetched when it is first shown. Until then it is the frame that any waiting page shows. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let loaded: ComponentType<Props> | undefined;
  const preload = async () => {
    loaded ??= await load().catch(unloaded);
    return true;
  };
  function Page(props: Props) {
    const { error } = useAnswer(loaded ? null : "code", preload);
    if (loaded) return h(loaded, props);
    return error ? (
      <Unloaded error={error} />
    ) : (
      <div class="page">
        <TopBar />
      </div>
    );
  }
  return Object.assign(Page, { preload });
}

export type OnDemand<Props extends object> = ReturnType<typeof onDemand<Props>>;

function Unloaded({ error }: { error: Error }) {
  return (
    <Sheet title="The page did not load">
      <Problem error={error} />
      <p>Your games are kept on the server.</p>
      <Button primary onClick={() => location.reload()}>
        Reload
      </Button>
    </Sheet>
  );
}
