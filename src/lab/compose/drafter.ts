import { pickFrom, type Random } from '../../base/random.ts';
import { destinationOf, moveCode, originOf } from '../../rules/core/codes.ts';
import { kingOf } from '../../rules/inspect.ts';
import { isKing, isPawn, type Piece, type Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { legsTo } from '../legs.ts';
import { allowanceOf } from '../officers.ts';
import { cellsOf } from '../solver/defences.ts';
import type { Material } from '../tables/material.ts';
import { leftOut, type Brief } from './brief.ts';
import { AUTHOR, OPPONENT, type Examiner, type Setting } from './examiner.ts';

/** The position at the end of the intended play, and the moves that might lead to it, each as its two cells. */
export interface Draft {
  readonly end: Placement;
  readonly steps: readonly number[];
}

const CELLS_TRIED = 40;
const NO_STEP = -1;

export const draftOf = ({ end, line, draft }: Omit<Setting, 'diagram'>): Draft =>
  draft ?? { end, steps: line.map(cellsOf) };

/** The pieces before the steps. */
export function diagramOf({ end, steps }: Draft): Placement {
  const pieces = new Map(end);
  for (const step of steps.toReversed()) takeBack(pieces, step);
  return pieces;
}

function takeBack(pieces: Map<number, Piece>, step: number): void {
  const piece = pieces.get(destinationOf(step))!;
  pieces.delete(destinationOf(step));
  pieces.set(originOf(step), piece);
}

/** Makes drafts by chance, and changes them a little at a time. It works from the end, and takes moves back. */
export class Drafter {
  readonly #rules: Rules;
  readonly #brief: Brief;
  readonly #examiner: Examiner;
  readonly #random: Random;

  constructor(brief: Brief, examiner: Examiner, random: Random) {
    this.#rules = examiner.rules;
    this.#brief = brief;
    this.#examiner = examiner;
    this.#random = random;
  }

  /** Some pieces scattered round a smaller problem, if there is one to begin from. */
  start(material: Material, seed: Draft = { end: new Map(), steps: [] }): Draft | undefined {
    const end = this.scattered(material, seed.end);
    return end && this.#retracted(end, seed.steps);
  }

  /** The material without some of its pieces, though the author keeps one besides the king. */
  thinned(): Material {
    const { material } = this.#brief;
    const force = material.filter((piece) => piece.player === AUTHOR && !isKing(piece));
    for (let fewer = Math.ceil(this.#random() * (force.length - 1)); fewer > 0; fewer--)
      force.splice(force.indexOf(this.#pick(force)), 1);
    return material.filter(
      (piece) => isKing(piece) || (piece.player === AUTHOR ? force.includes(piece) : this.#chance(0.8)),
    );
  }

  /** The pieces of the material that are not on the board. */
  missing(pieces: Placement): Piece[] {
    return leftOut(this.#brief.material, pieces.values());
  }

  /** With another move taken back, or with a piece or two moved, added, changed or taken away. */
  varied({ end, steps }: Draft): Draft | undefined {
    if (this.#chance(0.15)) return this.#retracted(end, steps.with(Math.floor(this.#random() * steps.length), NO_STEP));
    const pieces = new Map(end);
    let kept = steps;
    do {
      if (this.#chance(0.25) && this.#add(pieces)) continue;
      const [cell, piece] = this.#pick([...pieces]);
      pieces.delete(cell);
      if (!isKing(piece) && this.#chance(0.15)) {
        if (this.#chance(0.5)) this.#add(pieces, this.#chance(0.5) ? cell : undefined);
        continue;
      }
      const there = this.#place(pieces, piece, cell);
      if (there === undefined) return undefined;
      kept = kept.map((step) => (destinationOf(step) === cell ? moveCode(originOf(step), there) : step));
    } while (this.#chance(0.15));
    return this.#retracted(pieces, kept);
  }

  /** Some pieces, and any that may be added, on likely cells. */
  scattered(material: Material, standing: Placement = new Map()): Placement | undefined {
    const pieces = new Map(standing);
    if (!leftOut(material, standing.values()).every((piece) => this.#place(pieces, piece) !== undefined))
      return undefined;
    for (let added = 0; added < this.#brief.add; added++) this.#add(pieces);
    return pieces;
  }

  /** The player who gives the mate, and so needs most of the pieces. */
  get #winner(): number {
    return this.#examiner.victim === AUTHOR ? OPPONENT : AUTHOR;
  }

  #chance(share: number): boolean {
    return this.#random() < share;
  }

  #pick<T>(items: readonly T[]): T {
    return pickFrom(items, this.#random);
  }

  /** No pawn stands behind its own lines. */
  #hasRoom(pieces: Placement, piece: Piece, cell: number): boolean {
    const rules = this.#rules;
    if (cell >= rules.board.cells.length || pieces.has(cell) || !rules.mayStand(piece, cell)) return false;
    return !isPawn(piece) || rules.players.every((_, player) => !rules.promotes(player, cell));
  }

  /** A cell anywhere, or one move from where the piece was, or beside the victim's king, or bearing on a cell that is. */
  #likelyCell(pieces: Placement, piece: Piece, was: number | undefined): number | undefined {
    const rules = this.#rules;
    const [king, chance] = [kingOf(pieces, this.#examiner.victim), this.#random()];
    if (was !== undefined && chance < (king === undefined ? 0.9 : 0.25)) return this.#stepFrom(piece, was);
    if (king === undefined || chance < 0.45) return this.#pick(rules.board.cells).index;
    const near = this.#random() < 0.15 ? king : this.#stepFrom(pieces.get(king)!, king);
    if (near === undefined || chance < 0.55) return near;
    const post = this.#pick(legsTo(rules, piece, near))?.from;
    return post === undefined || chance < 0.85 ? post : this.#stepFrom(piece, post);
  }

  #stepFrom(piece: Piece, cell: number): number | undefined {
    return this.#pick(this.#rules.routes(piece, cell))?.to;
  }

  #place(pieces: Map<number, Piece>, piece: Piece, was?: number): number | undefined {
    for (let tried = 0; tried < CELLS_TRIED; tried++) {
      const cell = this.#likelyCell(pieces, piece, was);
      if (cell === undefined || cell === was || !this.#hasRoom(pieces, piece, cell)) continue;
      pieces.set(cell, piece);
      return cell;
    }
    return undefined;
  }

  /** A piece that a side could have without promoting. */
  #extra(pieces: Placement): Piece | undefined {
    const rules = this.#rules;
    const kind = this.#pick(rules.kinds.filter((other) => !isKing({ kind: other })));
    const player = this.#chance(0.4) ? this.#winner : Math.floor(this.#random() * rules.players.length);
    const alike = [...pieces.values()].filter((piece) => piece.kind === kind && piece.player === player).length;
    return kind && (isPawn({ kind }) || alike < allowanceOf(rules, kind)) ? { kind, player } : undefined;
  }

  /** Adds a piece of the material that is missing, or an extra one. Returns whether there was any to add. */
  #add(pieces: Map<number, Piece>, cell?: number): boolean {
    const { material, add } = this.#brief;
    const missing = this.missing(pieces);
    const hasRoom = pieces.size + missing.length < material.length + add;
    const piece = hasRoom && (missing.length === 0 || this.#chance(0.5)) ? this.#extra(pieces) : this.#pick(missing);
    if (!piece) return false;
    if (cell !== undefined && this.#hasRoom(pieces, piece, cell)) pieces.set(cell, piece);
    else this.#place(pieces, piece);
    return true;
  }

  /** Takes each move back, from the last. A step is kept if it still fits, and drawn afresh if not. */
  #retracted(end: Placement, steps: readonly number[]): Draft | undefined {
    const { movers } = this.#examiner;
    const pieces = new Map(end);
    const taken: number[] = [];
    for (let ply = movers.length - 1; ply >= 0; ply--) {
      const step = this.#stepBack(pieces, movers[ply]!, steps[ply] ?? NO_STEP);
      if (step === undefined) return undefined;
      takeBack(pieces, step);
      taken.unshift(step);
    }
    return { end, steps: taken };
  }

  #stepBack(pieces: Placement, player: number, old: number): number | undefined {
    const own = [...pieces].flatMap(([cell, piece]) => (piece.player === player ? cell : []));
    const isKept = old !== NO_STEP && own.includes(destinationOf(old));
    for (let tried = 0; tried < CELLS_TRIED && own.length > 0; tried++) {
      const to = isKept && tried < 4 ? destinationOf(old) : this.#pick(own);
      const piece = pieces.get(to)!;
      const legs = legsTo(this.#rules, piece, to);
      const leg = (isKept && tried === 0 && legs.find(({ from }) => from === originOf(old))) || this.#pick(legs);
      if (leg?.route.quiet && this.#hasRoom(pieces, piece, leg.from)) return moveCode(leg.from, to);
    }
    return undefined;
  }
}
