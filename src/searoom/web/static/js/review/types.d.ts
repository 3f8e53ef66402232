// What the review's routes send. These mirror searoom.table.review and searoom.scene.truth.

interface Dated { moment: number; mark: "" | "detection" | "launch" | "loss" | "news"; line: Line }
interface Picture extends Marks { hand: Card[]; joins: [from: string, to: string][]; findings: Line[] }
interface Moment { number: number; scenes: Record<string, Scene>; overlays: Record<string, Picture>; truth: Picture }
interface Outline {
  game: string; scenario: string; seat: string | null; sides: Record<string, string>; chart: ChartData | null; last: number;
  resigned: boolean; turns: [turn: number, moment: number][]; logs: Record<string, Dated[]>; outcome: Outcome | null;
}

/** Where a review comes from: the server, or the page that it was exported in. */
interface Archive {
  outline: Outline;
  /** The moments that it has, in order. */
  stops: number[];
  moment(number: number): Promise<Moment>;
  art?: (name: string) => string;
  tray?: (seat: string, id: number) => Promise<Tray>;
  playOn?: (moment: number, seat: string) => Promise<void>;
  save?: () => Promise<void>;
  /** The address of a new game on the other side. */
  swap?: string;
}
