import { isInCheck } from '../../rules/core/attacks.ts';
import { DOUBLE_STEP, originOf, ownerOf } from '../../rules/core/codes.ts';
import { compile } from '../../rules/core/compile.ts';
import { moveBuffer } from '../../rules/core/generator.ts';
import { Kernel } from '../../rules/core/kernel.ts';
import { State } from '../../rules/core/state.ts';
import { without } from '../../rules/inspect.ts';
import { isKing, isPawn, type Placement } from '../../rules/pieces.ts';
import type { Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupOf } from '../../rules/setup.ts';
import type { Draft } from './drafter.ts';
import type { Merit } from './merits.ts';

/** The player whose aim every stipulation is, and the one to move when the intended play is over. */
export const AUTHOR = 0;
export const OPPONENT = 1;

/** A problem with its intended play: the key, or the whole line where nobody resists. */
export interface Setting {
  readonly diagram: Placement;
  readonly line: readonly number[];
  /** The pieces after that play. */
  readonly end: Placement;
  /** What a search for its variants begins from, if a search found it. */
  readonly draft?: Draft;
}

/** The merits that take long to find, and the lines whose routes and mates are worth a look. */
export interface Content {
  readonly merits: readonly Merit[];
  /** From the diagram to a move of the author's, one for each variation. */
  readonly lines: readonly (readonly number[])[];
}

/** What a diagram has in the way of solutions. `excess` is several, or one that is too short. */
export type Yield = 'none' | 'one' | 'excess';

export const yieldFor = (solutions: number): Yield => (solutions > 1 ? 'excess' : solutions === 1 ? 'one' : 'none');

/** What the composer asks of a position. There is one kind of examiner for each kind of play. */
export abstract class Examiner {
  readonly rules: Rules;
  /** Who makes each move of the intended play. */
  readonly movers: readonly number[];
  /** Whose king the play is against. */
  readonly victim: number;
  /** Play that does not yet work has merits and cooks too. */
  readonly weighsTries: boolean = false;
  protected readonly kernel: Kernel;
  protected readonly buffer: Int32Array;

  constructor(rules: Rules, movers: readonly number[], victim: number) {
    this.rules = rules;
    this.movers = movers;
    this.victim = victim;
    this.kernel = new Kernel(new State(compile(rules)));
    this.buffer = moveBuffer(this.kernel.state);
  }

  /** Questions are cut short after this long, so they are asked inside `finishes`. */
  abstract allow(seconds: number): void;

  /** How far some pieces are from being the end of the play: 0 if they are it. Past `most` it need not be exact. */
  abstract shortfall(end: Placement, most: number): number;

  /** How many other solutions there are, up to just past `most`. Infinity if that shows the intended one to fail. */
  abstract rivals(diagram: Placement, line: readonly number[], most: number): number;

  /** Undefined if the time ran out. */
  abstract yieldOf(diagram: Placement): Yield | undefined;

  /** Whether it is quickly seen to have a solution in fewer moves. */
  isShort(_diagram: Placement): boolean {
    return false;
  }

  /** Up to just past `most` first moves that solve a diagram, where that is a whole solution and they are quick to find. */
  keysOf(_diagram: Placement, _most: number): number[] {
    return [];
  }

  /** Whether the intended play is a solution, where `rivals` does not find that out. */
  works(_diagram: Placement, _line: readonly number[]): boolean {
    return true;
  }

  /** Those that are quick enough to steer a search by. */
  abstract merits(setting: Setting): Merit[];

  abstract content(setting: Setting): Content;

  /** The rest of a line, to the goal. `made` of its moves have led to the position. */
  abstract onward(position: Position, made: number): number[];

  /** The codes of some moves, each given by its two cells, if they are legal and no king begins in check. */
  lineOf(diagram: Placement, steps: readonly number[]): number[] | undefined {
    const { kernel, buffer } = this;
    const state = kernel.state.load(setupOf(diagram));
    if (this.rules.players.some((_, player) => isInCheck(state, player))) return undefined;
    const line: number[] = [];
    for (const step of steps) {
      const mover = ownerOf(state.pieceOn(originOf(step)));
      if (mover !== state.turn) {
        if (isInCheck(state, state.turn)) return undefined;
        [state.turn, state.enPassant] = [mover, 0];
      }
      const move = buffer
        .subarray(0, kernel.legalMoves(buffer))
        .find((code) => (code | DOUBLE_STEP) === (step | DOUBLE_STEP));
      if (move === undefined) return undefined;
      state.make(move);
      line.push(move);
    }
    return line;
  }

  /** The pieces after a legal line, with all that the rules make of its moves. */
  endOf(diagram: Placement, line: readonly number[]): Placement {
    const state = this.kernel.state.load(setupOf(diagram));
    for (const move of line) state.make(move);
    return state.toSetup(1).pieces;
  }

  /** How many of the author's officers have no part at the end, which falls no shorter without them. To stop a cook or make a waiting move is not enough. */
  idleOfficers({ end }: Setting, shortfall: number): number {
    return [...end].filter(
      ([cell, piece]) =>
        piece.player === AUTHOR &&
        !isKing(piece) &&
        !isPawn(piece) &&
        this.shortfall(without(end, cell), shortfall) <= shortfall,
    ).length;
  }

  /** How many pieces a sound problem would be as sound without. */
  idlePieces({ diagram, line }: Setting): number {
    return [...diagram].filter(([cell, piece]) => {
      if (isKing(piece) || line.some((move) => originOf(move) === cell)) return false;
      const rest = without(diagram, cell);
      const same = this.lineOf(rest, line);
      return same && this.works(rest, same) && !this.isShort(rest) && this.rivals(rest, same, 0) === 0;
    }).length;
  }
}
