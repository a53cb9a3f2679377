/** This battle's name and options, and the others that are kept. */
import { useState } from "preact/hooks";
import { download } from "../../../api/transfer";
import { Button } from "../../../frame/Button";
import { Check } from "../../../frame/Check";
import { Dialog } from "../../../frame/Dialog";
import { FileButton } from "../../../frame/FileButton";
import { Problem } from "../../../frame/Problem";
import { RuleLink } from "../../../rules/Rules";
import { Saved } from "../designer/Shelves";
import type { Battle } from "./schema";
import { battles, type Keeper, unsaved } from "./useBattle";

const OPTIONS = [
  ["laser_skips_gaps", "A laser skips missing boxes", "ruling.laser-gaps"],
  ["remove_squad_at_five", "A squad with five dead is removed", "ruling.broken-squad"],
] as const;

export function Battles({ keeper, onClose }: { keeper: Keeper; onClose(): void }) {
  const [failure, setFailure] = useState<Error>();
  const [exported, setExported] = useState<Battle>();
  const { battle, isSaved, storedId } = keeper;
  const leave = async (open: () => Promise<unknown>) => {
    if (!isSaved && exported !== battle) throw unsaved(battle);
    if (await open()) onClose();
  };
  const send = () => {
    download(battle);
    setExported(battle);
    setFailure(undefined);
  };
  const adopt = (file: File) => leave(async () => keeper.adopt(await battles.read(file))).catch(setFailure);
  return (
    <Dialog title="Battles" onClose={onClose}>
      <Problem error={failure ?? keeper.error} />
      <label class="named">
        This battle
        <input
          defaultValue={battle.title}
          maxLength={60}
          onInput={({ currentTarget: { value } }) => value.trim() && keeper.edit({ title: value.trim() })}
        />
      </label>
      {OPTIONS.map(([option, words, rule]) => (
        <Check key={option} checked={battle[option]} onChange={(isOn) => keeper.edit({ [option]: isOn })}>
          {words} <RuleLink id={rule} />
        </Check>
      ))}
      <div class="row">
        <Button onClick={() => leave(keeper.begin).catch(setFailure)}>New battle</Button>
        <Button onClick={send}>Export</Button>
        <FileButton accept=".json" onFile={adopt}>
          Import a file…
        </FileButton>
      </div>
      <Saved
        key={`${storedId} ${isSaved}`}
        heading="Your battles"
        shelf={battles}
        onPick={({ id }) => leave(() => keeper.reopen(id))}
        onRemoved={(id) => id === storedId && keeper.begin().then(onClose)}
        onFailure={setFailure}
      />
    </Dialog>
  );
}
