/** The library's scenarios on the new-game page. */
import { useEffect, useState } from "preact/hooks";
import { library, type ScenarioFile } from "../api/desk";
import { chosenPacks } from "../api/packs";
import { request, useAnswer } from "../api/request";
import type { Picture } from "../api/schema";
import { Button } from "../frame/Button";

export interface OwnScenario {
  file: { name: string; text: string };
  picture: Picture;
}

/** A scenario file, checked and drawn. Only if it cannot stand alone are the packs in use tried. */
export async function ownScenario(game: string, file: OwnScenario["file"]): Promise<OwnScenario> {
  const check = (documents: object[]) => request<Picture>("/scenarios/check", { ...file, documents });
  return { file, picture: await check([]).catch(async () => check(await chosenPacks(game))) };
}

interface Props {
  game: string;
  /** From the address: `scenario-<id>` is chosen at once. */
  bringing?: string;
  chosen?: OwnScenario["file"];
  onChoose(scenario: OwnScenario): void;
  onError(error: Error): void;
}

export function OwnScenarios({ game, bringing, chosen, onChoose, onError }: Props) {
  const shelf = library<ScenarioFile>(game, "scenario");
  const saved = useAnswer(game, shelf.list).value ?? [];
  const [last, setLast] = useState<{ id: string; file: OwnScenario["file"] }>();
  const choose = (id: string) =>
    shelf
      .open(id)
      .then(({ document }) => ownScenario(game, { name: document.title, text: document.text }))
      .then((own) => {
        setLast({ id, file: own.file });
        onChoose(own);
      }, onError);
  useEffect(() => {
    if (bringing?.startsWith("scenario-")) choose(bringing.replace("scenario-", ""));
  }, [bringing]);
  return saved.map(({ id, title }) => (
    <Button key={id} pressed={last?.id === id && last.file === chosen} onClick={() => choose(id)}>
      {title} (yours)
    </Button>
  ));
}
