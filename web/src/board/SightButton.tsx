import { Button } from "../frame/Button";

export function SightButton({ isOn, onClick }: { isOn: boolean; onClick(): void }) {
  return (
    <Button icon="icon-sight" hotkey="S" pressed={isOn} onClick={onClick}>
      Sight
    </Button>
  );
}
