/**
 * Exact knight distances, routes and counts, on any board and round any walls.
 *
 * With no route, the answer is `null`. Squares come back in the form of the start: as text, or as
 * pairs. If a coordinate of the question is a bigint, so are the numbers of the answer.
 * @module
 */

/** [x, y], counted from 0. A number must be a safe integer, and a bigint must fit in 64 bits. */
export type Pair = readonly (number | bigint)[];
/** A name such as "e4", or a pair. Unless `board` is given, names mean 8×8 and pairs the endless plane. */
export type Square = string | Pair;
/** One square, or `null` where a maze marks it. */
export type Start = Square | null | undefined;
/** The same, or several squares, and then the shortest trip counts. */
export type Ends = Start | Iterable<Square>;
/** A list of squares, or one text such as "c2,b3". */
export type Squares = string | Iterable<Square>;

/** What holds for every question of a {@link Solver}. Each function takes these too. */
export interface Settings {
  /** A side, [width, height], "plane", "quadrant" or "chess". */
  board?: number | bigint | Pair | string | null;
  /** Whether pairs count from 1, in the question and in the answer. */
  oneBased?: boolean | null;
  /** A jump such as [2, 3], or a name such as "zebra", "knight+camel" or "horse". The default is the knight. */
  leaper?: Pair | string | null;
  /**
   * In place of a leaper, a piece that has just these moves, each as [dx, dy]. A move may also be a list of
   * [dx, dy] and the squares on its way that must be free, which count from the piece too.
   */
  moves?: string | Iterable<Pair | readonly Pair[]> | null;
  /** Squares never to land on. The piece may leave a blocked start, but a blocked goal is unreachable. */
  avoid?: Squares | null;
  /** The board and its walls: rows with true at [y][x] for a wall, or text, whole or as a list of lines. */
  maze?: string | Iterable<string> | Iterable<Iterable<boolean | number>> | null;
  /** What the characters of such a text mean, as in "free=1 blocked=0". */
  legend?: string | null;
  /** Whether the text's first line is y = 0, or its last. A call that takes or gives pairs needs it. */
  topDown?: boolean | null;
  /** A chess position, as text or as a chess.js game. Every move then follows the rules of chess. */
  fen?: string | { fen(): string } | null;
  /** With `fen`, whether each square must be unattacked when the knight lands on it. */
  safe?: boolean | null;
}

export interface Via<S extends Square = Square> {
  /** Squares to land on, in this order. Without a goal, the route ends on the last. */
  via?: string | Iterable<S> | null;
}

export interface Stops<S extends Square = Square> extends Via<S> {
  /** Up to 20 squares to land on, in the best order. Without a goal, the route ends on any of them. */
  visit?: string | Iterable<S> | null;
}

export interface Draw {
  /** How many puzzles to draw. The default is 6. */
  count?: number | bigint | null;
  /** Whether each must have just one shortest route. */
  unique?: boolean | null;
  /** The same seed gives the same puzzles as in the command and in Python. */
  seed?: number | bigint | null;
}

type Coordinate<E> = E extends string ? never : E extends number | bigint ? E : E extends Iterable<infer Item> ? Coordinate<Item> : never;
/** The type of the numbers in an answer about these squares. */
export type NumberFor<E> = [Coordinate<E>] extends [number] ? number : [Coordinate<E>] extends [bigint] ? bigint : number | bigint;
/** The type of the squares in an answer whose first square is `First`, and whose squares are `All`. */
export type SquareFor<First, All> = First extends string | Iterable<string> ? string : [NumberFor<All>, NumberFor<All>];
type Lead<S, G, V> = [S] extends [null | undefined] ? ([G] extends [null | undefined] ? ([V] extends [never] ? Pair : V) : G) : S;
type Answered<S, G, V = never> = SquareFor<Lead<S, G, V>, S | G | V>;

/** The questions. `More` is the settings for a function, and nothing for a method. */
interface Questions<More> {
  /** The least number of moves. */
  distance<S extends Ends = null, G extends Ends = null, V extends Square = never>(start?: S, goal?: G, options?: Stops<V> & More): NumberFor<S | G | V> | null;
  /** Why there is no route, as a sentence, or `null` if there is one. It names a stop that cannot be reached. */
  whyUnreachable(start?: Ends, goal?: Ends, options?: Stops & More): string | null;
  /** A shortest route, both ends included. One of over 4,194,304 squares needs `iterRoute`. */
  route<S extends Ends = null, G extends Ends = null, V extends Square = never>(start?: S, goal?: G, options?: Stops<V> & More): Answered<S, G, V>[] | null;
  /** The same route, a square at a time, so that it may have any length. */
  iterRoute<S extends Ends = null, G extends Ends = null, V extends Square = never>(start?: S, goal?: G, options?: Stops<V> & More): IterableIterator<Answered<S, G, V>> | null;
  /** Every shortest route, each made when it is asked for. With no route, the iterator is empty. */
  allRoutes<S extends Ends = null, G extends Ends = null, V extends Square = never>(start?: S, goal?: G, options?: Via<V> & More): IterableIterator<Answered<S, G, V>[]>;
  /** The number of shortest routes, with up to 100,000 digits. */
  countRoutes(start?: Ends, goal?: Ends, options?: Via & More): bigint | null;
  /** Every square that starts a shortest route from one start. */
  bestMoves<S extends Start = null, G extends Ends = null>(start?: S, goal?: G, options?: More): Answered<S, G>[] | null;
  /** All the goals that take the fewest moves from one start. */
  nearest<S extends Start = null, G extends Ends = null>(start?: S, goal?: G, options?: More): Answered<S, G>[] | null;
  /** The longest distance between two free squares, or `null` if one cannot reach another. A board of bigints gives a bigint. */
  diameter(options?: More): number | bigint | null;
  /** The distance from each start to its goal. Either side may be one square for all the trips. */
  distances<S extends Square | Iterable<Square>, G extends Square | Iterable<Square>>(starts: S, goals: G, options?: More): (NumberFor<S | G> | null)[];
  /** The distance to every square, at [y][x] from the lowest. An endless board needs a `window`: its lowest square and its highest. */
  distanceField<S extends Ends = null, W extends Square = never>(start?: S, options?: { window?: readonly W[] | null } & More): (NumberFor<S | W> | null)[][];
  /** How many squares lie at each distance, from 0 to the last or to `upTo`, which an endless board needs. */
  ringSizes<S extends Start = null>(start?: S, options?: { upTo?: number | bigint | null } & More): NumberFor<S>[];
  /** Distinct random trips of this length, as [start, goal]. If there are fewer than `count`, it gives them all. */
  puzzles(length: number | bigint, options?: Draw & More): [Square, Square][];
}

type NoSettings = { [Name in keyof Settings]?: undefined };

/** Keeps the settings, and what it has found, from one question to the next. It has the functions as methods. */
export class Solver {
  constructor(settings?: Settings);
  /** Blocks or frees a square. Without `board`, a name fixes this Solver's board as 8×8, and a pair as the plane. */
  setBlocked(square: Square, blocked?: boolean): void;
}
export interface Solver extends Questions<NoSettings> {}

/** Settings under which the squares of a puzzle are always names. */
type OnTheChessboard = Settings & { board?: 8 | "chess" | null; oneBased?: false | null; avoid?: null; maze?: null };

type Asked<Name extends keyof Questions<Settings>> = Questions<Settings>[Name];

export const allRoutes: Asked<"allRoutes">;
export const bestMoves: Asked<"bestMoves">;
export const countRoutes: Asked<"countRoutes">;
export const diameter: ((options: Settings & { board?: number | readonly number[] | string | null }) => number | null) & Asked<"diameter">;
export const distance: Asked<"distance">;
export const distanceField: Asked<"distanceField">;
export const distances: Asked<"distances">;
export const iterRoute: Asked<"iterRoute">;
export const nearest: Asked<"nearest">;
export const puzzles: ((length: number | bigint, options?: Draw & OnTheChessboard) => [string, string][]) & Asked<"puzzles">;
export const ringSizes: Asked<"ringSizes">;
export const route: Asked<"route">;
export const whyUnreachable: Asked<"whyUnreachable">;

/** The kind of an error. The manual says what each means. */
export type ErrorCode = "argument" | "invalid" | "off-board" | "no-side" | "overflow" | "out-of-range" | "too-large";

/** What the package throws. It leaves the package and every Solver usable. */
export interface KnightError extends Error {
  code: ErrorCode;
  /** About how many digits a count has, if they are too many and that is known. */
  digits?: bigint;
}

export {};
