import { capitalised } from "../frame/words";

/** Plain data as nested lists, for a view that only its game understands. */
export function Outline({ data }: { data: unknown }) {
  if (!(data instanceof Object)) return <>{typeof data === "boolean" ? (data ? "yes" : "no") : (data ?? "none")}</>;
  const isList = Array.isArray(data);
  if (Object.keys(data).length === 0) return <>none</>;
  if (isList && !data.some((item) => item instanceof Object)) return <>{data.join(", ")}</>;
  return (
    <dl>
      {Object.entries(data).map(([name, value], place) => [
        <dt key={name}>{isList ? place + 1 : capitalised(name.replaceAll("_", " "))}</dt>,
        <dd key={`${name} value`}>
          <Outline data={value} />
        </dd>,
      ])}
    </dl>
  );
}
