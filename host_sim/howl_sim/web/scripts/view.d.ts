// What glue.py sends: each frame, only the parts that have changed.

export type Line = [text: string, middle: number, baseline: number, size: number, tint: number];

export interface Scene {
  /** Back to front. A picture is entry << 19 | y << 8 | x. */
  items: (number | Line)[];
  /** Changes with the screen. Nothing moves from one screen to the next. */
  screen: number;
  still: boolean;
  /** On a trail, from 1. Elsewhere 0. */
  level: number;
  mood: "" | "hush" | "night" | "party";
}

export interface Status {
  back: "" | "back" | "pause";
  code: string;
  secret: boolean;
  locked: boolean;
  /** A grown-up has answered the padlock's sum. */
  unlocked: boolean;
  inGame: boolean;
  atMenu: boolean;
  leftHanded: boolean;
}

export interface Board {
  labels: [text: string, x: number, y: number][];
  square: string;
  split: number | null;
  sections: { path: string; colour: string; sign: number | null }[];
  clock: { seconds: number; low: boolean; glass: number } | null;
  held: boolean;
  heading: string;
  progress: number[];
  turn: number | null;
  clues: [items: number[], text: string][];
}

export interface View {
  scene?: Scene;
  status?: Status;
  board?: Board;
  words?: Record<string, string>;
  reading?: { prompt: string; focus: string };
  speech?: { text: string; interrupts: boolean; tune: number[] | null };
  /** A game's name for its music, or "night" for the wind. */
  loop?: string;
  hushed?: boolean;
  /** Pairs of a MIDI note, or 0 for a rest, and its length in fiftieths of a second. */
  tune?: number[] | "howl";
  light?: number;
  timed?: boolean;
  errors?: string[];
}

/** The methods of glue.py's `Page`. */
export interface Game {
  send(action: string, ...details: (string | number | boolean)[]): void;
  run(ms: number, lessMotion: boolean, hasSpareHeight: boolean): string;
  pause(): void;
  restart(): void;
  follow_link(code: string): string;
  command(name: string, value: number): void;
  open_lesson(): void;
  results_heading(): string;
  pupils(): string;
  give_to(ids: string): void;
  progress(): string;
  restore(text: string): void;
}

/** glue.py itself. */
export interface Glue {
  Page(...details: unknown[]): Game;
  class_in(text: string): string;
  weigh_code(text: string, saves: unknown): string;
  take_code(text: string, saves: unknown): void;
  progress_trouble(text: string): string;
}

/** What taking a class's code would do. */
export interface Offer {
  isNew: boolean;
  isOlder: boolean;
  /** How many results it erases that the teacher is not known to have. */
  lost: number;
}

export interface Pupil {
  id: string;
  name: string;
  label: string;
  picture: number;
  lap: number;
  isGiven: boolean;
  hasPlayed: boolean;
  levels: [game: string, level: number][];
}

export interface Classroom {
  id: string;
  files: Record<string, string>;
  hasNames: boolean;
  /** The teacher's own go at a lesson, whose saves and results nobody wants. */
  isTrial: boolean;
}

declare global {
  function loadMicroPython(options: object): Promise<{
    pyimport(name: "sys"): { path: { clear(): void; append(folder: string): void } };
    pyimport(name: string): Glue;
  }>;
}
