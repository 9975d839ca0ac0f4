import { oncePer, unique } from '../base/collections.ts';
import { isInCheck } from '../rules/core/attacks.ts';
import { destinationOf, originOf } from '../rules/core/codes.ts';
import { compile } from '../rules/core/compile.ts';
import { moveBuffer } from '../rules/core/generator.ts';
import { Kernel } from '../rules/core/kernel.ts';
import { State } from '../rules/core/state.ts';
import type { Position } from '../rules/position.ts';
import type { Rules } from '../rules/rules.ts';
import { opponentsOf } from './players.ts';

/** A position on which moves can be tried quickly, by anyone and out of turn. */
export interface Scratch {
  readonly rules: Rules;
  readonly state: State;
  readonly kernel: Kernel;
  readonly buffer: Int32Array;
}

const scratchOf = oncePer((rules: Rules): Scratch => {
  const state = new State(compile(rules));
  return { rules, state, kernel: new Kernel(state), buffer: moveBuffer(state) };
});

/** A game has just one, so it holds this position only until the next is loaded. */
export function scratchWith({ rules, setup }: Pick<Position, 'rules' | 'setup'>): Scratch {
  const scratch = scratchOf(rules);
  scratch.state.load(setup);
  return scratch;
}

/** Where the piece on a cell could go if it were its player's turn, before any rule has chosen among the moves. */
export function targetsOf(position: Position, from: number): number[] {
  const { kernel, buffer } = scratchWith(position);
  const moves = [...buffer.subarray(0, kernel.movesOf(position.setup.pieces.get(from)!.player, buffer))];
  return unique(moves.filter((move) => originOf(move) === from).map(destinationOf));
}

/** The player whom the move just made by `mover` has mated, if any. */
export const matedBy = ({ rules, state, kernel }: Scratch, mover: number): number | undefined =>
  opponentsOf(rules, mover).find((player) => isInCheck(state, player) && !kernel.canMove(player, kernel.scratch));
