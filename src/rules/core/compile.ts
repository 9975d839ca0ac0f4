import { oncePer } from '../../base/collections.ts';
import { range } from '../../base/numbers.ts';
import type { Piece } from '../pieces.ts';
import { castlingGap, ignoresShadows, type Rules } from '../rules.ts';
import {
  CAPTURES,
  CASTLING,
  GUARDED,
  LAP,
  moveCode,
  NO_CELL,
  PIECE,
  pieceCode,
  PROMOTES,
  QUIET,
  STEPS_TWICE,
  UNSHADED,
} from './codes.ts';
import { plantForest, Root, type Branch, type Forest } from './forest.ts';
import { sightlinesOf, type Sightlines } from './sightlines.ts';

export interface CompiledCastling {
  readonly player: number;
  readonly move: number;
  readonly rookFrom: number;
  readonly rookTo: number;
  readonly gap: readonly number[];
  /** The cells that the king passes. */
  readonly passed: readonly number[];
}

/** A game's rules as flat arrays. Those for each player and cell are indexed by `player * size + cell`. */
export interface Compiled {
  /** The number of cells and landmarks. */
  readonly size: number;
  readonly players: number;
  readonly synchronous: boolean;
  /** Where a piece goes: tree `firstTree[piece] + cell`. */
  readonly moves: Forest;
  readonly firstTree: Int32Array;
  /** Who attacks a cell: tree `cell` holds the routes to it backwards, with the pieces that use each. */
  readonly attacks: Forest;
  readonly sightlines: Sightlines;
  /** The cells shadowed from each cell, in a game with shadows. */
  readonly shadows: readonly (readonly number[])[] | undefined;
  readonly shadowsBarEntry: boolean;
  /** The en passant cell of a double step that ends here. */
  readonly behind: Int32Array;
  /** Where the pawn stands that left this en passant cell. */
  readonly ahead: Int32Array;
  /** Bit `n` of a position's castling rights stands for castling `n`. */
  readonly castlings: readonly CompiledCastling[];
  /** The rights that survive a move from or to each cell. */
  readonly rightsKept: Int32Array;
}

/** Adds a piece's routes from one cell to the attack trees, and returns its own tree. */
function growTrees(rules: Rules, piece: Piece, owners: number, from: number, attacks: readonly Branch[]): Branch {
  const tree = new Root();
  const unshaded = ignoresShadows(piece.kind) ? UNSHADED : 0;
  for (const route of rules.routes(piece, from)) {
    if (route.quiet || route.captures) {
      const last = tree.along(route.via, unshaded | (route.guarded ? GUARDED : 0)).child(route.to | unshaded);
      if (route.to === from) last.flags |= LAP;
      else last.flags |= (route.quiet ? QUIET : 0) | (route.captures ? CAPTURES : 0);
      if (route.enPassant !== undefined) last.flags |= STEPS_TWICE;
      if (piece.kind === 'P' && rules.promotes(piece.player, route.to)) last.flags |= PROMOTES;
    }
    if (route.attacks) {
      attacks[route.to]!.backAlong(route.via, unshaded).child(from | unshaded).mask |= owners;
    }
  }
  return tree;
}

function compileRoutes(rules: Rules): Pick<Compiled, 'moves' | 'firstTree' | 'attacks'> {
  const players = range(rules.players.length);
  const attacks = rules.board.places.map(() => new Root());
  const trees: Branch[] = [];
  const firstTree = new Int32Array(PIECE + 1);
  for (const kind of rules.kinds) {
    // Only pawns move differently for each player; the rest share their trees.
    for (const sharers of kind === 'P' ? players.map((player) => [player]) : [players]) {
      const codes = sharers.map((player) => pieceCode({ kind, player }));
      const owners = codes.reduce((set, code) => set | (1 << code), 0);
      for (const code of codes) firstTree[code] = trees.length;
      for (const { index } of rules.board.cells)
        trees.push(growTrees(rules, { kind, player: sharers[0]! }, owners, index, attacks));
    }
  }
  return { moves: plantForest(trees), firstTree, attacks: plantForest(attacks) };
}

function compileEnPassant(rules: Rules, size: number): Pick<Compiled, 'behind' | 'ahead'> {
  const behind = new Int32Array(rules.players.length * size).fill(NO_CELL);
  const ahead = behind.slice();
  for (const player of rules.players.keys()) {
    for (const { to, enPassant } of rules.board.cells.flatMap(({ index }) =>
      rules.routes({ kind: 'P', player }, index),
    )) {
      if (enPassant === undefined) continue;
      behind[player * size + to] = enPassant;
      ahead[player * size + enPassant] = to;
    }
  }
  return { behind, ahead };
}

export const compile: (rules: Rules) => Compiled = oncePer((rules) => {
  const size = rules.board.places.length;
  const rightsKept = new Int32Array(size).fill(-1);
  rules.castlings.forEach(({ king, rook }, bit) => {
    for (const home of [king[0]!, rook[0]!]) rightsKept[home]! &= ~(1 << bit);
  });
  const routes = compileRoutes(rules);
  return {
    size,
    players: rules.players.length,
    synchronous: rules.synchronous,
    ...routes,
    sightlines: sightlinesOf(routes.attacks, size),
    ...compileEnPassant(rules, size),
    shadows: rules.shadows && range(size).map((cell) => rules.shadowOf(cell)),
    shadowsBarEntry: rules.shadows === 'into',
    rightsKept,
    castlings: rules.castlings.map((castling) => ({
      player: castling.player,
      move: moveCode(castling.king[0]!, castling.king.at(-1)!) | CASTLING,
      rookFrom: castling.rook[0]!,
      rookTo: castling.rook.at(-1)!,
      gap: castlingGap(castling),
      passed: castling.king.slice(1, -1),
    })),
  };
});
