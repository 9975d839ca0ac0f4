import { capitalised } from '../base/words.ts';
import { nameOf, type Board } from '../geometry/board.ts';
import type { Compass, Lines, Movement } from './movement.ts';
import { KING_KIND, type Piece, type PieceKind, type PieceType, type Placement } from './pieces.ts';
import type { Route } from './routes.ts';
import type { Capture, Layers, Lending, Rule, Series, Shadows } from './rule.ts';
import type { Traits } from './traits.ts';

export interface Castling {
  readonly player: number;
  readonly name: 'O-O' | 'O-O-O';
  /** The cells that each piece goes through, both ends included. */
  readonly king: readonly number[];
  readonly rook: readonly number[];
  /** The rule or the king's move that forbids it. A position may still give the right, which is then dropped. */
  readonly barredBy?: string | undefined;
}

/** A piece on its starting cell, which has some routes only until it moves. */
export interface Unmoved {
  readonly cell: number;
  readonly piece: Piece;
}

/** All that a board has to say about how its pieces move. */
export interface RuleSet {
  readonly board: Board;
  /** Their names, in order of play. */
  readonly players: readonly string[];
  /** What pieces are made from, and which way is forward for those that need to know. */
  readonly movement: Movement;
  readonly compass?: Compass;
  readonly pieces: readonly PieceType[];
  /** What the board does to any piece's move, its own or a new one. */
  readonly adapt?: (piece: PieceType) => PieceType;
  /** Its lines, if it has more than those of its `movement`. */
  readonly lines?: Lines;
  readonly promotes: (player: number, cell: number) => boolean;
  readonly castlings?: readonly Castling[];
  /** A position keeps their cells among its rights to castle. */
  readonly unmoved?: readonly Unmoved[];
  /** Where the pieces start, for a rule that must know. */
  readonly array?: Placement | undefined;
  /** The rules that are always part of it. */
  readonly hooks?: readonly Rule[];
}

/** A board, its pieces and its rules, with the routes worked out. */
export interface Rules extends Pick<RuleSet, 'board' | 'players' | 'promotes' | 'array'> {
  readonly lines: Lines;
  /** The letters in play, in the order in which a position lists them. */
  readonly kinds: readonly PieceKind[];
  readonly types: Readonly<Record<PieceKind, PieceType>>;
  readonly promotions: readonly PieceKind[];
  readonly castlings: readonly Castling[];
  /** Their routes are here, and not among the `routes` that a piece always has. */
  readonly unmoved: readonly (Unmoved & { readonly routes: readonly Route[] })[];
  readonly hooks: readonly Rule[];
  readonly traits: Traits;
  readonly kings: Rule['kings'];
  readonly series: Series | undefined;
  readonly shadows: Shadows | undefined;
  readonly lending: Lending | undefined;
  readonly layers: Layers | undefined;
  readonly groupOf: Rule['groupOf'];
  readonly umpire: Rule['umpire'];
  readonly regionOf: Rule['regionOf'];
  routes(piece: Piece, from: number): readonly Route[];
  /** The routes that a piece has when it is lent another kind's move. */
  lentRoutes(piece: Piece, kind: PieceKind, from: number): readonly Route[];
  capture(mover: Piece, target: Piece): Capture;
  /** Some pieces never go to some cells, whatever rules are in play. */
  mayStand(piece: Piece, cell: number): boolean;
}

export const hasEnPassant = (hooks: readonly Rule[]): boolean => hooks.every(({ enPassant }) => enPassant !== false);

export const pieceName = ({ types }: Pick<Rules, 'types'>, kind: PieceKind): string => types[kind]!.name;

/** What the piece that is to be mated is called, such as "king" or "general". */
export const kingName = (rules: Pick<Rules, 'types'>): string => pieceName(rules, KING_KIND);

/** "the rook on a1" */
export const pieceOn = (rules: Rules, pieces: Placement, cell: number): string =>
  `the ${pieceName(rules, pieces.get(cell)!.kind)} on ${nameOf(rules.board, cell)}`;

export const playerName = (rules: Rules, player: number): string => capitalised(rules.players[player]!);

/** The cells that must be empty for a castling. */
export function castlingGap({ king, rook }: Castling): number[] {
  return [...king, ...rook].filter((cell) => cell !== king[0] && cell !== rook[0]);
}

export const playerBefore = (rules: Rules, player: number): number => (player || rules.players.length) - 1;
