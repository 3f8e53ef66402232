// What the server sends. These mirror searoom.scene and searoom.web.messages.

type Side = "own" | "hostile" | "unknown" | "neutral";
type Pips = [left: number, total: number];
type Point = [x: number, y: number];
type Perform = (act: Act) => void;

interface Act { pick: unknown[]; send: unknown[]; focus: string; note?: [string, string] | null }
interface Button { label: string; act: Act | null; icon: string; on: boolean; reason: string; rule: string; final: boolean }
interface Stepper { type: "stepper"; label: string; value: number; most: number; less: Act | null; more: Act | null }
interface Chance { label: string; chance: number; tone: string }

interface Label { text: string; x: number; y: number; kind: string; size: number; angle: number }
interface ChartData {
  credit: string; bounds: [number, number, number, number]; north: number; land: string; shelf: string;
  shore: string[]; graticule: string; labels: Label[]; across: number; cells: Record<string, Point>;
  regions: string[][]; shallows: string[]; ice: string[]; solid_ice: string[]; barriers: [string, string][]; home: string[];
  tints: Record<string, string[]>; zones: string[][];
}
interface Area { cells: string[]; style: string; label?: string; detail?: string; side: Side; stale?: boolean; name?: string; act?: Act | null }
interface Member { name: string; silhouette: string; damaged: boolean; selected: boolean; act: Act | null }
interface Token {
  id: string; cell: string; symbol: string; side: Side; text: string; label: string; detail: string; silhouette: string;
  badges: string[]; stale: boolean; quiet: boolean; selected: boolean; pips: Pips | null; act: Act | null; members: Member[];
}
interface Trail { cells: string[]; style: string; side: Side }
interface Marks { areas: Area[]; trails: Trail[]; tokens: Token[] }

interface Unit { name: string; type: string; silhouette: string; hull: Pips; ammunition: Pips | null; damage: string; selected: boolean; act: Act | null }
interface Squad { name: string; symbol: string; units: Unit[]; mode: Button; status: string; ready: boolean; pips: Pips | null; selected: boolean; act: Act | null }
interface Flight { name: string; type: string; strength: Pips; selected: boolean; act: Act | null }
interface Airbase { name: string; symbol: string; detail: string; boxes: [string, Flight[]][] }
interface Fact { type: "fact"; label: string; value: string; rule: string }
interface Note { type: "note"; text: string; rule: string; warning: boolean }
interface Choices { type: "choices"; buttons: Button[]; label: string; inline: boolean }
interface Gauge { type: "gauge"; chance: number; label: string; side: Side; was: number | null }
interface Scale { type: "scale"; label: string; steps: [string, string][]; side: Side }
interface Jotter { type: "jotter"; label: string; key: string; text: string }
interface Figures { type: "figures"; figures: [label: string, value: string, printed: string][] }
interface Faces { type: "faces"; silhouette: string; side: Side; values: [label: string, front: string, back: string][]; flipped: boolean }
interface Meters { type: "meters"; meters: [string, Pips][] }
type Block = Fact | Figures | Faces | Meters | Note | Choices | Stepper | Gauge | Scale | Jotter;
interface Panel { caption: string; title: string; blocks: Block[]; silhouette: string }
interface Line {
  heading: string; strong: string; text: string; icon: string; side: Side; rule: string; cells: string[];
  topic: string; tray: number | null; news: boolean; beat: Beat | null; act: Act | null;
}
interface Column { title: string; side: Side; facts: Fact[]; total: string; units: Unit[] }
interface Outcome { title: string; text: string; columns: Column[] }
interface Briefing { title: string; side: string; story: string; mission: string; terms: Fact[]; columns: Column[]; areas: Area[]; note: string; options: string }

interface Spot { id: string; path: string; name: string; picked: boolean; act: Act | null }
interface Caption { text: string; at: Point; ringed: boolean }
interface Piece {
  small: boolean;
  id: string; at: Point; silhouette: string; side: Side; label: string; note: string; state: string;
  count: number; heading: number; picked: boolean; act: Act | null; drops: Record<string, Act>;
}
interface Effect { kind: "shot" | "burst" | "veer"; origin: Point; target: Point; side: Side }
interface Tally { label: string; count: number | null; left: number; of: number }
interface Working { heading: string; rule: string; text: string; dice: number[]; result: string; side: Side }
interface Frame { chapter: number; pieces: Piece[]; working: Working; tallies: Tally[]; effects: Effect[]; lit: string[] }
interface Tray {
  id: number; caption: string; title: string; cell: string; size: Point; rims: [number, number, number][]; spots: Spot[];
  captions: Caption[]; trails: Trail[]; chapters: [string, string][]; frames: Frame[]; summary: string; numerals: boolean;
}

interface Card {
  id: number; title: string; subtitle: string; art: string; icon: string; band: string; colour: string; value: string;
  effect: string; reason: string; rule: string; picked: boolean; act: Act | null;
}
interface Track { label: string; boxes: string[]; at: number; penalty: string }
interface Placard {
  id: string; subtitle: string; backdrop: string; silhouette: string; submerged: boolean; side: Side; tracks: Track[];
  figures: [string, number][]; chip: string; away: boolean; escorts: Button[]; picked: boolean; act: Act | null;
}
interface Marker { id: string; text: string; level: number; of: number; lit: boolean }
interface Grid { title: string; side: Side; columns: string[]; rows: [string, Marker[]][] }
interface Deck { caption: string; title: string; text: string; back: string; their_hand: number; progress: number; length: number; note: string }
interface Arrow { origin: string; targets: string[]; side: Side }
interface Draw { face: string; text: string; success: boolean; side: Side }
interface Beat { opens: boolean; arrow: Arrow | null; cards: Card[]; draw: Draw | null; marker: Marker | null; pause: boolean }
interface CardTable { theirs: Placard[]; ours: Placard[]; hand: Card[]; grids: Grid[]; deck: Deck; arrow: Arrow | null; played: Card[] }

interface Clock { turn: string; detail: string; icon: string; night: boolean; steps: string[]; step: string }
interface Chit { name: string; symbol: string; text: string; side: Side }
interface Cup { icon: string; drawn: Chit[]; left: Chit[] }
interface Prompt { text: string; hint: string; die: number; pips: Pips | null; verbs: Button[]; stepper: Stepper | null; odds: Chance[]; confirm: Button | null }
interface Scene extends Marks {
  game: string; subtitle: string; clock: Clock; score: [Side, number][]; prompt: Prompt; roster: Squad[];
  airbases: Airbase[]; air_first: boolean; cup: Cup | null;
  inspector: Panel | null; contacts: Line[]; table: CardTable | null; tray: Tray | null; outcome: Outcome | null;
}

interface Result { winner: string | null; scores: Record<string, number> }
interface Update {
  seat: string | null; scenario: string; turn: number; players: Record<string, string>; question: { id: number } | null; waiting: string[];
  result: Result | null; can_undo: boolean; asks: string[]; notice: string; scene: Scene; log: { start: number; lines: Line[] };
  recurring: { topic: string; unit: string | null } | null; due: Record<string, number>; interruptions: number; standing: Record<string, string>; applied: [number, string][]; delegated: string | null;
  rewind: { seat: string; turn: number | null } | null; remarks: Remark[];
}
interface Remark { seat: string | null; turn: number; text: string }
interface Luck { seat: string; rolls: number; pips: number; percentile: number }
/** Makes a change at the table, and says whether it was accepted. */
type Post = (route: string, body: object) => Promise<boolean>;
interface Summary { title: string; text: string; ruling: string }
interface Topic { name: string; label: string; doctrine: string; rule: string; policies: string[] }
interface Reference {
  game: string; chart: ChartData | null; briefing: Briefing; rules: [string, Summary][]; topics: Topic[];
  presets: Record<string, string[]>; sides: Record<string, string>; fingerprint: string; branch: string;
}

interface Setting { on: boolean; name: string; label: string; choices: Record<string, string> | null; help: string; picks: string[] | null }
interface ScenarioInfo { id: string; title: string; level: string; size: string; story: string; sides: Record<string, string>; options: Setting[] }
interface GameInfo { name: string; label: string; blurb: string; length: string; difficulty: string; first_scenario: string; scenarios: ScenarioInfo[]; drills: ScenarioInfo[]; computers: string[] }
interface GameSummary { id: string; scenario: string; players: Record<string, string>; turn: number; waiting: string[]; result: Result | null; branch: string }
interface Seats { id: string; tokens: Record<string, string>; links: Record<string, string> }
/** `shared` holds every seat's token, when both players use this screen. */
interface Kept { seat: string; token: string; invitation?: string; shared?: Record<string, string> }
