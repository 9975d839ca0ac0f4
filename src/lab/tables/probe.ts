import { oncePer } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { compile } from '../../rules/core/compile.ts';
import { State } from '../../rules/core/state.ts';
import { without } from '../../rules/inspect.ts';
import type { Move, Position } from '../../rules/position.ts';
import { setupOf, type Setup } from '../../rules/setup.ts';
import { ILLEGAL, meritOf, movesToMate, resultOf, type Result } from './codes.ts';
import { checkMaterial, materialOf, type Material } from './material.ts';
import { Prober } from './prober.ts';
import type { Tablebase } from './tablebase.ts';

/** An exact result, for the side to move. */
export interface Verdict {
  readonly result: Result;
  /** The winner's moves until mate, or null for a draw. */
  readonly mateIn: number | null;
}

export interface Probe extends Verdict {
  /** The best first. */
  readonly moves: readonly (Verdict & { readonly move: Move })[];
}

const verdictOf = (code: number): Verdict => ({
  result: resultOf(code),
  mateIn: resultOf(code) === 'draw' ? null : movesToMate(code),
});

const benchOf = oncePer((tablebase: Tablebase) => {
  const state = new State(compile(tablebase.rules));
  return { state, prober: new Prober(tablebase, state) };
});

/** The material of a position's table. Throws an `InputError` if it can have none. */
export function materialToProbe({ pieces, castling }: Setup): Material {
  const material = checkMaterial(materialOf(pieces.values()));
  if (castling.length > 0)
    throw new InputError('unsupported', 'Tables leave out castling. Give the position without it.');
  return material;
}

export const canProbe = (tablebase: Tablebase, { pieces, castling }: Setup): boolean =>
  castling.length === 0 && tablebase.covers(materialOf(pieces.values()));

export function probe(tablebase: Tablebase, position: Position): Probe {
  const { state, prober } = benchOf(tablebase);
  state.load(position.setup);
  const moves = position.moves
    .map((move) => ({ move, code: prober.after(move.code) }))
    .toSorted((a, b) => meritOf(b.code) - meritOf(a.code));
  return { ...verdictOf(prober.entry()), moves: moves.map(({ move, code }) => ({ move, ...verdictOf(code) })) };
}

/** Best play on both sides, for up to some plies. */
export function bestLine(tablebase: Tablebase, position: Position, plies: number): Move[] {
  const [best] = plies > 0 ? probe(tablebase, position).moves : [];
  return best ? [best.move, ...bestLine(tablebase, position.play(best.move), plies - 1)] : [];
}

/** The result with one piece lifted and put on each cell where it makes a legal position. */
export function probeLifted(tablebase: Tablebase, { pieces, turn }: Setup, from: number): Map<number, Verdict> {
  const { state, prober } = benchOf(tablebase);
  const [piece, others] = [pieces.get(from)!, without(pieces, from)];
  const verdicts = new Map<number, Verdict>();
  for (const cell of tablebase.rules.board.cells.keys()) {
    if (others.has(cell)) continue;
    state.load(setupOf(new Map(others).set(cell, piece), turn));
    const code = prober.entry();
    if (code !== ILLEGAL) verdicts.set(cell, verdictOf(code));
  }
  return verdicts;
}
