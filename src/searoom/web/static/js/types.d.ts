// What the server sends. These mirror searoom.scene and searoom.web.messages.

type Side = "own" | "hostile" | "unknown" | "neutral";
type Pips = [left: number, total: number];
type Point = [x: number, y: number];
type Perform = (act: Act) => void;

interface Act { pick: unknown[]; send: unknown[]; focus: string }
interface Button { label: string; act: Act | null; icon: string; on: boolean; reason: string; rule: string; final: boolean }
interface Stepper { type: "stepper"; label: string; value: number; most: number; less: Act | null; more: Act | null }
interface Chance { label: string; chance: number; tone: string }

interface Label { text: string; x: number; y: number; kind: string; size: number; angle: number }
interface ChartData {
  credit: string; bounds: [number, number, number, number]; north: number; land: string; shelf: string;
  shore: string[]; graticule: string; labels: Label[]; across: number; cells: Record<string, Point>;
  regions: string[][]; shallows: string[]; home: string[];
}
interface Area { cells: string[]; style: string; label?: string; detail?: string; side: Side; stale?: boolean; name?: string; act?: Act | null }
interface Token {
  id: string; cell: string; symbol: string; side: Side; text: string; label: string; detail: string; silhouette: string;
  badges: string[]; stale: boolean; selected: boolean; pips: Pips | null; act: Act | null;
}
interface Trail { cells: string[]; style: string; side: Side }
interface Marks { areas: Area[]; trails: Trail[]; tokens: Token[] }

interface Unit { name: string; type: string; silhouette: string; hull: Pips; ammunition: Pips | null; damage: string; selected: boolean; act: Act | null }
interface Squad { name: string; symbol: string; units: Unit[]; mode: Button; status: string; ready: boolean; pips: Pips | null; selected: boolean; act: Act | null }
interface Fact { type: "fact"; label: string; value: string; rule: string }
interface Note { type: "note"; text: string; rule: string; warning: boolean }
interface Choices { type: "choices"; buttons: Button[]; label: string }
type Block = Fact | Note | Choices | Stepper;
interface Panel { caption: string; title: string; blocks: Block[]; silhouette: string }
interface Line {
  heading: string; strong: string; text: string; icon: string; side: Side; rule: string; cells: string[];
  topic: string; tray: number | null; news: boolean; act: Act | null;
}
interface Column { title: string; side: Side; facts: Fact[]; total: string; units: Unit[] }
interface Outcome { title: string; text: string; columns: Column[] }
interface Briefing { title: string; side: string; story: string; mission: string; terms: Fact[]; columns: Column[]; areas: Area[]; note: string }

interface Spot { id: string; path: string; name: string; picked: boolean; act: Act | null }
interface Caption { text: string; at: Point; ringed: boolean }
interface Piece {
  id: string; at: Point; silhouette: string; side: Side; label: string; note: string; state: string;
  count: number; heading: number; picked: boolean; act: Act | null;
}
interface Effect { kind: "shot" | "burst" | "veer"; origin: Point; target: Point; side: Side }
interface Tally { label: string; count: number | null; left: number; of: number }
interface Working { heading: string; rule: string; text: string; dice: number[]; result: string; side: Side }
interface Frame { chapter: number; pieces: Piece[]; working: Working; tallies: Tally[]; effects: Effect[]; lit: string[] }
interface Tray {
  id: number; caption: string; title: string; cell: string; size: Point; rims: [number, number, number][]; spots: Spot[];
  captions: Caption[]; trails: Trail[]; chapters: [string, string][]; frames: Frame[]; summary: string;
}

interface Clock { turn: number; turns: number; time: string; night: boolean; steps: string[]; step: string }
interface Prompt { text: string; hint: string; die: number; pips: Pips | null; verbs: Button[]; stepper: Stepper | null; odds: Chance[]; confirm: Button | null }
interface Scene extends Marks {
  game: string; subtitle: string; clock: Clock; score: [Side, number][]; prompt: Prompt; roster: Squad[];
  inspector: Panel | null; contacts: Line[]; tray: Tray | null; outcome: Outcome | null;
}

interface Result { winner: string | null; scores: Record<string, number> }
interface Update {
  seat: string; scenario: string; players: Record<string, string>; question: { id: number } | null; waiting: string[];
  result: Result | null; can_undo: boolean; asks: string[]; notice: string; scene: Scene; log: { start: number; lines: Line[] };
}
interface Summary { title: string; text: string; ruling: string }
interface Topic { name: string; label: string; doctrine: string; rule: string }
interface Reference { chart: ChartData; briefing: Briefing; rules: [string, Summary][]; topics: Topic[] }

interface ScenarioInfo { id: string; title: string; level: string; turns: number; story: string; sides: Record<string, string> }
interface GameInfo { name: string; label: string; blurb: string; length: string; difficulty: string; scenarios: ScenarioInfo[]; computers: string[] }
interface GameSummary { id: string; scenario: string; players: Record<string, string>; turn: number; waiting: string[]; result: Result | null }
interface Seats { id: string; tokens: Record<string, string>; links: Record<string, string> }
interface Kept { seat: string; token: string; invitation?: string; briefed?: boolean }
