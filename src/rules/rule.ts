import type { Board, Cell } from '../geometry/board.ts';
import type { Kernel } from './core/kernel.ts';
import type { State } from './core/state.ts';
import type { Attack } from './inspect.ts';
import type { Piece, PieceKind, Placement } from './pieces.ts';
import type { Position } from './position.ts';
import type { Route } from './routes.ts';
import type { Rules } from './rules.ts';
import type { Sequel } from './sequel.ts';
import type { RuleTrait } from './traits.ts';

export interface Outcome {
  /** Undefined for a draw. */
  readonly winner: number | undefined;
  readonly reason:
    'checkmate' | 'stalemate' | 'repetition' | 'fifty-moves' | 'bare-kings' | 'king-captured' | 'resignation';
  /** The words after "wins" or "Draw", where the reason's usual ones would mislead. */
  readonly how?: string;
}

/** What comes of aiming at a piece: it is taken, it is taken and the captor leaves too, or it cannot be taken. */
export type Capture = 'plain' | 'exchange' | 'barred';

/** A turn of several moves. */
export interface Series {
  /** How many moves a turn has. */
  length(series: number): number;
  /** Turns are counted, in a position's `series` and in the numbers of a record. */
  readonly counted: boolean;
  /** Whether the move just made by a player ends the turn early. */
  endsEarly(state: State, mover: number, move: number): boolean;
  /** A capture en passant may be followed by another. */
  readonly repeatsEnPassant?: boolean;
  /** What comes after the first move is this, and not more moves. */
  readonly sequel?: Sequel;
}

/** Pieces may have other kinds' moves beside their own. */
export interface Lending {
  /** The kinds whose moves may be lent, if not all. */
  readonly kinds?: readonly PieceKind[];
  /** The set of kinds whose moves the piece on a cell has just now. */
  to(state: State, cell: number): number;
  /** Once: whether a piece may not go to a cell by a move that is lent. */
  readonly bars?: (rules: Pick<Rules, 'promotes'>, borrower: Piece, cell: number) => boolean;
  /** What a piece is lent is `GAINED` in its tags, and so is a part of the position. */
  readonly kept?: boolean;
}

/** The pieces tagged `BEYOND` are on a second copy of the board. They share no cell with the others, and do not hinder them. */
export interface Layers {
  /** Staying on its cell is a move for any piece. */
  readonly onTheSpot: boolean;
}

export interface Shadows {
  /** The cells that a pawn standing here shadows. */
  cast(cell: number): readonly number[];
  /** A piece may not end on a shadowed cell either. */
  readonly barEntry: boolean;
  spare(kind: PieceKind): boolean;
}

/**
 * A departure from chess, as the hooks that it needs. Any rules combine unless they give the same answer differently,
 * or one needs what another takes away. Those marked "once" are asked when the game is compiled, and cost nothing after.
 */
export interface Rule {
  /** How a message names it, such as `aim=losing`. */
  readonly name: string;
  /** Why it cannot be played on a board, if it cannot. A clause. */
  readonly unsuited?: (board: Board, array: Placement | undefined) => string | undefined;
  /** It means nothing unless kings can be checked. */
  readonly needsCheck?: boolean;
  /** No other rule may take these traits away. */
  readonly needs?: readonly RuleTrait[];

  /** Once: a route as the rule has it, or nothing to forbid it. Each leg of a castling is put to it too. The players share their routes, so it is not told whose. */
  readonly route?: (route: Route, from: number, piece: Pick<Piece, 'kind'>, board: Board) => Route | undefined;
  /** A slide may go right round a closed line. */
  readonly laps?: boolean;
  /** With no check and no castling, a king is `taken` to win, or is `common`: a piece like any other. */
  readonly kings?: 'taken' | 'common';
  /** Once: what comes of one piece aiming at another, given what would otherwise. */
  readonly capture?: (mover: Piece, target: Piece, usual: Capture) => Capture;
  /** Whether an exchange may be made just now. */
  readonly mayExchange?: (state: State, from: number, to: number) => boolean;
  readonly shadows?: Shadows;
  /** Once: a double step cannot be taken in passing. */
  readonly enPassant?: false;
  readonly lending?: Lending;
  readonly layers?: Layers;

  /** Does more when a player's move has been made, through the state's `effects`. The `spoils` are the set of kinds that a victim moved as. */
  readonly after?: (state: State, move: number, player: number, spoils: number) => void;
  /** It keeps some cells as `touched`, which are then a part of the position. */
  readonly touches?: boolean;
  /** Whether the move that a player has just made leaves their king safe, where that is more than not being in check. */
  readonly isSafe?: (state: State, player: number, move: number) => boolean;

  readonly series?: Series;
  /** Both players move at once, and this makes the two moves. */
  readonly together?: (state: State, first: number, second: number) => void;
  /** Keeps some of the moves that are otherwise legal, at the front of their list, and returns how many. */
  readonly filter?: (kernel: Kernel, moves: Int32Array, count: number) => number;
  /** Moves with the same number are a group. The mover chooses only the group, and the opponent which of it is played. */
  readonly groupOf?: (move: number) => number;
  /** Each player sees only their own pieces, and an umpire judges their tries. This is what is announced of a check. */
  readonly umpire?: (rules: Rules, check: Attack) => string;
  /** The outcome of a game that is over whatever moves there might be, and so has none. */
  readonly decided?: (kernel: Kernel) => Outcome | undefined;
  /** The outcome of a game that is not `decided`, where it is not that of chess. */
  readonly ending?: (kernel: Kernel, hasMove: boolean) => Outcome | undefined;
  /** A player with no move has lost, in check or not. */
  readonly stalemate?: 'loses';
  /** A repetition is lost by a player who gave check with every move of it, unless the other did too. */
  readonly perpetualCheck?: 'loses';
  /** Only a capture restarts the count of fifty moves, and a pawn's move does not. */
  readonly progress?: 'captures';
  /** For the computer: pieces are a `burden` to their owner, and not the asset that they are in chess. */
  readonly material?: 'burden';

  /** The regions that the board should be drawn ruled into. */
  readonly regionOf?: (cell: Cell) => string;
  /** Why it forbids every route between two cells, if it does. A clause. */
  readonly whyNoRoute?: (board: Board, from: number, to: number) => string | undefined;
  /** Why it forbids a move that has an open route, if it does. A clause. */
  readonly whyNot?: (position: Position, from: number, to: number) => string | undefined;
}

export const HEADINGS = [
  'Turns',
  'Aims and secrets',
  'Where pieces go',
  'Captures',
  'After each move',
  'Duties',
] as const;

/** A rule that users choose, by giving an option a value. */
export interface OptionalRule extends Omit<Rule, 'name'> {
  readonly option: string;
  readonly value: string;
  readonly label: string;
  /** More names that it is found by. */
  readonly otherNames?: readonly string[];
  /** Where it stands in a list of rules, and its one line there. */
  readonly heading: (typeof HEADINGS)[number];
  readonly brief: string;
  /** The published rule, in a sentence or two. */
  readonly meaning: string;
  /** What we have worked out from a published game. */
  readonly inferred?: string;
  /** What we have chosen where the sources are silent. */
  readonly ours?: string;
  /** It is also for more than two players. */
  readonly anyPlayers?: boolean;
  /** It only varies the rule of this name, which must be chosen too. */
  readonly varies?: string;
}

/** Keeps the moves that pass a test, or all of them if `orAll` and none does. Returns how many. */
export function keepMoves(
  moves: Int32Array,
  count: number,
  test: (move: number) => boolean,
  orAll: boolean = false,
): number {
  let kept = 0;
  for (let index = 0; index < count; index++) if (test(moves[index]!)) moves[kept++] = moves[index]!;
  return kept === 0 && orAll ? count : kept;
}
