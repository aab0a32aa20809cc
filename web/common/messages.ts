// What passes between the page, the worker that runs the program, and the program itself (app/browser).

export type Role =
  'text' | 'heading' | 'picture' | 'button' | 'place' | 'choice' | 'tick' | 'field' | 'board' | 'point';

export interface Part {
  role: Role;
  id: number;
  name: string;
  label: string;
  /** x, y, width and height of what is in view, in the canvas's pixels. */
  place: [number, number, number, number];
  enabled: boolean;
  stop: boolean;
  on: boolean;
  spoken: boolean;
  field?: { value: string; lines: boolean; secret: boolean; focus: boolean; hint: string };
}

export interface Frame {
  type: 'frame';
  page: string;
  title: string;
  language: string;
  colours: Record<string, string>;
  scale: number;
  elements: Part[];
  move: string;
  aloud: boolean;
  hand: boolean;
  /** How often Back leads somewhere. */
  steps: number;
  /** How many of the page's messages it shows the effect of. */
  heard: number;
  /** An import or an export is under way. */
  working: boolean;
  settled: boolean;
}

export type Keeping = 'lasting' | 'may-be-cleared' | 'full' | 'not-at-all';

export interface Surroundings {
  type: 'surroundings';
  width: number;
  height: number;
  density: number;
  scheme: 'light' | 'dark' | 'contrast';
  still: boolean;
  voices: string[];
  keeping: Keeping;
  warns: boolean;
  hidden: boolean;
  online: boolean;
  metered: boolean;
}

export interface Start {
  type: 'start';
  canvas: OffscreenCanvas;
  /** None where the browser stores nothing. */
  disk: SharedArrayBuffer | undefined;
  clipboard: SharedArrayBuffer;
  language: string;
  phone: boolean;
  surroundings: Surroundings;
}

export type DeedKind = 'press' | 'reveal' | 'edit' | 'submit';

export type FromPage =
  | Surroundings
  | { type: 'deed'; kind: DeedKind; id: number; text: string }
  | { type: 'back' }
  | { type: 'pointer'; x: number; y: number; buttons: number; touch: boolean }
  | { type: 'leave' }
  | { type: 'wheel'; pixels: number }
  | { type: 'key'; name: string; text: string; control: boolean }
  | { type: 'paste'; text: string }
  | { type: 'link'; kind: string; text: string }
  | { type: 'chosen'; files: File[] };

/** The program's own words, which the worker passes on. */
export type PassedToPage =
  | Frame
  | { type: 'copy'; text: string }
  | { type: 'copy-link'; kind: string; text: string }
  | { type: 'choose-files'; several: boolean }
  | { type: 'keep' }
  | { type: 'warned' };

export type ToPage =
  | PassedToPage
  | { type: 'sound'; samples: Float32Array<ArrayBuffer>; rate: number }
  | { type: 'download'; name: string; bytes: Uint8Array<ArrayBuffer> }
  | { type: 'read-clipboard' }
  | { type: 'full' }
  | { type: 'failed'; why: 'no-graphics' | 'not-loaded' | 'stopped' };

export interface ByteRange {
  file: string;
  offset: number;
  size: number;
  into: number;
}

export interface Letter {
  letter: number;
  size: number;
  side: number;
  x: number;
  y: number;
  into: number;
}

export type FromProgram =
  | PassedToPage
  | { type: 'play'; from: number; count: number; rate: number }
  | { type: 'read-clipboard' }
  | ({ type: 'draw-letter' } & Letter)
  | { type: 'fetch-ranges'; id: number; ranges: ByteRange[] }
  | { type: 'fetch-piece'; id: number; file: string; number: number; into: number }
  | { type: 'cancel-fetch'; id: number };

export type Service = 'any-range' | 'whole-pieces' | 'out-of-reach' | 'none';

export type ToProgram =
  | Exclude<FromPage, { type: 'chosen' }>
  | { type: 'files'; paths: string[] }
  | { type: 'connection'; service: Service; metered: boolean }
  | { type: 'fetched'; id: number; arrived: boolean }
  | { type: 'room'; disk: number }
  | { type: 'puzzles' }
  | { type: 'own-content' };
