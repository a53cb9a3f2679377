/** Each folder here draws one game, and `generic` draws any other. The frame reaches it only through this interface. */
import type { ComponentType } from "preact";
import type { Event_Any_ as GameEvent, Picture, Rule } from "../api/schema";
import type { OnDemand } from "../frame/onDemand";
import { generic } from "../generic";
import type { CommonKey } from "../match/help";
import type { Session } from "../match/session";

/** A page of a game's own that needs no match, at `#/tool/<game>/<id>`. `path` is whatever follows that. */
export interface Tool {
  id: string;
  title: string;
  Page: ComponentType<{ path: string[] }>;
}

export interface GameModule {
  /** A small, still drawing of a position. */
  Thumbnail: ComponentType<{ picture: Picture; cropped?: boolean }>;
  /** The whole playing screen. The rest of the module comes with the home page, so it should import little. */
  Table: OnDemand<{ session: Session }>;
  /** The view as it looks once an event has been animated. */
  afterEvent(view: unknown, event: GameEvent): unknown;
  /** How many milliseconds an event is shown for at normal speed. */
  duration(event: GameEvent, seat: string | null): number;
  defaultOrders: Record<string, unknown>;
  /** What players at one screen hide from each other, such as "cards". With nothing, the screen needs no passing. */
  secrets?(session: Session, next: string): string | null;
  /** The common keys that its table has no use for, which the menu then leaves out. */
  lacksKeys?: CommonKey[];
  /** The id of the scenario on its home-page card, if not the first after the tutorial. */
  cover?: string;
  /** Other words for where its rules come from. */
  origins?: Partial<Record<Rule["origin"], string>>;
  tools?: Tool[];
}

const modules = import.meta.glob<GameModule>("./*/index.ts", { eager: true, import: "game" });

const adapters = import.meta.glob("./*/editor/adapter.tsx");

export const gameModule = (id: string): GameModule => modules[`./${id}/index.ts`] ?? generic;

export const toolsOf = (id: string) => gameModule(id).tools ?? [];

export const hasEditor = (id: string) => `./${id}/editor/adapter.tsx` in adapters;
