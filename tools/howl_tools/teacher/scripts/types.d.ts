// What crosses between the scripts and Python: build.py writes `Setup`, and calls/ the rest.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Setup {
  version: string;
  /** The game's, which may be relative to the page's own. Empty if it is not known. */
  address: string;
  pictures: Record<string, string[]>;
  /** By language and code. */
  words: Record<string, Record<string, string | Record<string, string>>>;
  games: Record<string, Game>;
  gameOrder: string[];
  weeks: Week[];
  timers: string[];
  lights: string[];
  trail: number;
  /** The children’s. */
  languages: Record<string, { name: string; isOnHandhelds: boolean }>;
  usual: LessonForm;
  /** `files` has the name of a UF2 for each chip that fits. */
  boards: { name: string; title: string; files: Record<string, string> }[];
  listBytes: number;
  licences: Record<string, string>;
}

export interface Game {
  hasFrostName: boolean;
  picture: [string, number];
  modes: { id: string; picture: [string, number] }[];
  levels: number;
  level: string;
  roles: string[];
  isTimed: boolean;
}

export type Switch = "lock" | "guided" | "sameDeal" | "sound" | "calm" | "left" | "frost";
export type LessonForm = Record<Switch, boolean> &
  Record<"game" | "mode" | "level" | "role" | "timer" | "light" | "language" | "code", string>;

export interface Week {
  id: string;
  age: string;
  number: number;
  lesson: Partial<LessonForm>;
  picture: string;
  /** Each part's picture, and the codes of its heading and its text. */
  card: [string, string, string][];
}

export interface Draft {
  form: LessonForm;
  week?: string;
}

export interface Taught extends Draft {
  id: string;
  code: string;
  day?: string;
  isPlayed: boolean;
}

/** What restoring a backup would change. The first two have names, and the next two count results. */
export interface Differences {
  leaving: string[];
  returning: string[];
  lost: number;
  gained: number;
  isOtherLesson: boolean;
}

export interface Pupil {
  id: string;
  name: string;
  badge: number;
  canShow: boolean;
  timer: string;
  levels: Record<string, string>;
}

export interface Overview {
  id: string;
  name: string;
  isExample: boolean;
  pupils: Pupil[];
  lesson?: Taught;
  /** Oldest first, with the current one. */
  taught: Taught[];
  /** Its settings, once she has chosen free play. */
  freePlay?: LessonForm;
  /** The ids that it had before it was forgotten. */
  forgot: string[];
  devices: { number: number; seen: string }[];
  results: number;
}

export type Source = { name: string; data: Bytes } | { text: string };

/** What the teacher has said about a list. */
export interface Corrections {
  sheet?: string;
  columns?: string[];
  surnameFirst?: boolean;
  everyCell?: boolean;
  edits?: { index: number; without?: boolean; name?: string }[];
  answers?: Record<string, boolean>;
  encoding?: string;
  leaveOut?: number[];
  /** The keys of the doubts to which she has said that all is right. */
  kept?: string[];
  mend?: boolean;
}

/** A line of a list. One that is left out has a `why`, and none of what follows that. */
export interface Line {
  index: number;
  text: string;
  /** The cell that left her out, or that tells her from a child of the same name. */
  evidence: string;
  why: string;
  name: string;
  full: string;
  badge: number;
  isNew: boolean;
  canShow: boolean;
}

/** An answer to a doubt. `leave_out` has lines. */
export interface WayOut {
  words: string;
  leave_out: number[];
  surname_first?: boolean;
  encoding?: string;
}

/** With a `problem`, it has only `sheets` and `columns`, to choose from. */
export interface Review {
  problem?: string;
  sheets: string[];
  columns: { number: string; heading: string; examples: string[] }[];
  sheet?: string;
  used?: string[];
  lines: Line[];
  doubts: { key: string; message: string; mustAsk: boolean; answers: WayOut[] }[];
  questions: { key: string; full: string; name: string; badge: number }[];
  renamed: [string, string][];
  mended: [string, string][];
  absent: string[];
  strays: string[];
}

export type Tally = Record<"new" | "known" | "forgotten" | "unknown" | "unread", number>;

export interface Visit {
  number?: number;
  tally?: Tally;
  updated?: boolean;
  notUpdated?: string;
  /** Their codes, if the update changed them. */
  languages?: { had: string[]; has: string[] };
  holds?: "another" | "forgotten";
  error?: string;
}

/** What came of one device's codes. */
export interface Shown {
  tally?: Tally;
  who?: string[];
  otherClass?: string;
}

export interface Taken {
  files: number;
  tally: Tally;
  problems: { name: string; why: string; otherClass?: string }[];
}

/** What Python may ask of the page in the middle of a visit. False means that it failed. */
export interface Services {
  read(): Promise<Bytes | false>;
  write(data: Bytes): Promise<boolean>;
  /** False if the class has changed meanwhile, and a message if it cannot be stored. */
  keep(stored: Bytes): Promise<boolean | string>;
  progress(doing: string, done: number): void;
}

export interface Answer {
  value?: unknown;
  stored: Bytes;
  error?: string;
  again?: boolean;
}

/** Where a class's `class.sqlite` is kept. */
export interface Home {
  key: string;
  kind: "folder" | "browser" | "example";
  folder?: FileSystemDirectoryHandle;
  read(): Promise<Bytes>;
  /** Stores `next` and reads it back, unless the class is no longer `last`. */
  swap(last: Bytes | undefined, next: Bytes): Promise<boolean>;
}

/** A class that this browser remembers. */
export interface Known {
  /** It starts with the time at which it was added. */
  key: string;
  /** Howl 1.1 stored neither of these two. */
  children?: number;
  forgot?: string[];
  id: string;
  name: string;
  folder?: FileSystemDirectoryHandle;
}
