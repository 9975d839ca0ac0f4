import { oncePer } from '../../base/collections.ts';
import { isAttacked } from '../../rules/core/attacks.ts';
import {
  CELL,
  GUARDED,
  HURDLE,
  ONE_SHADOW,
  ownerOf,
  PIECE,
  pieceFromCode,
  playerSet,
  QUIET,
  SUBTREE_SHIFT,
} from '../../rules/core/codes.ts';
import { Branch, plantForest, type Forest } from '../../rules/core/forest.ts';
import type { State } from '../../rules/core/state.ts';
import { isPawn } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';

/** Tree `cell` holds a piece's quiet routes to that cell, backwards. A node where one starts is marked QUIET. */
function reversedRoutes(rules: Rules, code: number): Forest {
  const piece = pieceFromCode(code);
  const trees = rules.board.places.map(() => new Branch());
  for (const { index: from } of rules.board.cells) {
    for (const route of rules.routes(piece, from)) {
      const { quiet, via, to, hurdle, guarded } = route;
      if (!quiet || via.some((cell, step) => cell === from && step !== hurdle)) continue;
      // On a line that crosses itself a piece can be its own hurdle, and it leaves that cell empty.
      const way = via.includes(from) ? { via } : route;
      trees[to]!.backAlong(way, guarded ? GUARDED : 0).child(from).flags |= QUIET;
    }
  }
  return plantForest(trees);
}

const forestsOf = oncePer<Rules, Forest[]>(() => []);

/** Finds where one kind of piece can just have come from without capturing or promoting. */
export class Unmover {
  readonly #forest: Forest;
  readonly #piece: number;
  readonly #isPawn: boolean;
  /** What on a cell stops this piece passing it. */
  readonly #obstacles: number;
  readonly #listed: Float64Array;
  #walk = 0;

  constructor(rules: Rules, piece: number) {
    this.#forest = forestsOf(rules)[piece] ??= reversedRoutes(rules, piece);
    this.#piece = piece;
    this.#isPawn = isPawn(pieceFromCode(piece));
    this.#obstacles = rules.shadows?.spare(pieceFromCode(piece).kind) ? PIECE : -1;
    this.#listed = new Float64Array(rules.board.places.length);
  }

  /** Writes the cells into `out`, and returns how many there are. */
  origins(state: State, to: number, out: Int32Array): number {
    const { cells } = state;
    const { nodes, bounds } = this.#forest;
    const listed = this.#listed;
    const obstacles = this.#obstacles;
    const walk = ++this.#walk;
    if (state.compiled.shadowsBarEntry && (cells[to]! & obstacles) >= ONE_SHADOW) return 0;

    let count = 0;
    // Only a pawn has a shadow to take with it.
    const standing = cells[to]!;
    cells[to] = standing & ~PIECE;
    if (this.#isPawn) state.shade(to, -ONE_SHADOW);
    for (let index = bounds[to]!, end = bounds[to + 1]!; index < end;) {
      const node = nodes[index]!;
      const cell = node & CELL;
      const content = cells[cell]!;
      if (node & QUIET && (content & PIECE) === 0 && listed[cell] !== walk) {
        listed[cell] = walk;
        out[count++] = cell;
      }
      const met = content & obstacles;
      const closed =
        (node & HURDLE ? met === 0 || met >= ONE_SHADOW : met !== 0) ||
        (node & GUARDED && isAttacked(state, cell, ~playerSet(ownerOf(this.#piece))));
      index += closed ? node >>> SUBTREE_SHIFT : 1;
    }
    if (this.#isPawn) state.shade(to, ONE_SHADOW);
    cells[to] = standing;
    return count;
  }
}
