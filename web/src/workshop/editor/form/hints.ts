/** Words for the fields that all games share. */
import type { GameInfo } from "../../../api/schema";
import type { Adapter, Choices, Draft } from "../adapter";
import { type Loose, named, valueAt } from "../data";
import { clause, HIGHER_SCORE } from "../sentences";

export const EDGES: Choices = { north: "North edge", east: "East edge", south: "South edge", west: "West edge" };

export function commonHints(adapter: Adapter, game: GameInfo): Adapter["hints"] {
  const sides = (draft: Draft) => named(adapter.sides(draft));
  const isScore = (_: Loose, draft: Draft, path: Loose) => valueAt(draft, path.slice(0, -2))?.when !== "game-end";
  const score = (draft: Draft) => ({ count: "score", side: adapter.sides(draft)[0]?.id });
  return {
    "*.origin": { title: "Where it comes from", isRare: true },
    "*.origins": { title: "Fields that come from elsewhere", isRare: true },
    "*.rulebook": { title: "Fields that the rulebook gives", isRare: true },
    "*.sourced": { title: "Fields that another source gives", isRare: true },
    "Scenario.briefing": { isLong: true, help: "What the players read before the battle." },
    "Scenario.turns": { title: "Length in turns" },
    "Scenario.order": { title: "Place among the shipped scenarios", shown: () => false },
    "Scenario.carried": { shown: ({ campaign }) => campaign },
    "Scenario.tutorial": { help: "A script of lessons. Changing the map or the forces may break it." },
    "Scenario.campaign": { title: "Part of a campaign" },
    "Chapter.title": { title: "Campaign" },
    "Chapter.number": { title: "This battle’s number" },
    "Chapter.of": { title: "Battles in all" },
    "Chapter.next": {
      title: "Next battle",
      choices: Object.fromEntries(game.scenarios.map(({ id, title }) => [id.split("/")[1], title])),
    },
    "Tutorial.side": { title: "The learner’s side", choices: sides },
    "Tutorial.draws": { title: "The game’s first draws" },
    "Lesson.when": { title: "A tip for decisions of the kind" },
    "Lesson.if": { title: "Only if", isInline: true, fresh: (draft) => ({ of: score(draft), at_least: 1 }) },
    "Lesson.then": { title: "The lesson" },
    "Teaching.say": { title: "Text", isLong: true },
    "Teaching.play": { title: "The learner’s choices" },
    "Teaching.reply": { title: "The opponent’s choices" },
    "Goal.text": { title: "As the players read it", isLong: true },
    "Goal.when": {
      title: "Counted",
      choices: {
        always: "As things stand",
        "turn-end": "Each turn, and added up",
        "game-end": "To decide the winner",
      },
    },
    "Goal.if": { title: "Only if", isInline: true, fresh: (draft) => ({ of: score(draft), at_least: 1 }) },
    "Award.score": { title: "Points go to", choices: sides, shown: isScore },
    "Award.points": { shown: isScore },
    "Award.per": { title: "For each…", shown: isScore, fresh: () => ({ count: "turn" }) },
    "Award.win": {
      title: "Winner",
      choices: (draft) => ({ ...sides(draft), [HIGHER_SCORE]: "Whoever has the higher score" }),
      shown: (...place) => !isScore(...place),
    },
    "Condition.of": { title: "" },
    "Measure.count": { title: "Count" },
    "Measure.side": { title: "Whose", choices: sides, shown: ({ count }) => count !== "turn" && count !== "final" },
  };
}

export function commonNames(adapter: Adapter): Adapter["names"] {
  return {
    Condition: (condition, draft) => `…${clause(adapter, draft, condition)}`,
    Lesson: (lesson) => lesson.then.title,
  };
}
