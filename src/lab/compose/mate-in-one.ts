import { minBy } from '../../base/collections.ts';
import { isInCheck } from '../../rules/core/attacks.ts';
import { destinationOf } from '../../rules/core/codes.ts';
import { checksOn } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupOf } from '../../rules/setup.ts';
import { opponentsOf } from '../players.ts';
import { AUTHOR, Examiner, OPPONENT, yieldFor, type Content, type Setting, type Yield } from './examiner.ts';
import { merits, type Merit } from './merits.ts';

const MOST_DECOYS = 6;

/** For mates in one. The kernel alone judges them, so there may be any number of players. */
export class MateInOneExaminer extends Examiner {
  readonly #opponents: readonly number[];

  constructor(rules: Rules, victim: number) {
    super(rules, [AUTHOR], victim);
    this.#opponents = opponentsOf(rules, AUTHOR);
  }

  allow(): void {}

  shortfall(end: Placement): number {
    const { kernel, buffer, victim } = this;
    const state = kernel.state.load(setupOf(end, OPPONENT));
    if (isInCheck(state, AUTHOR)) return Infinity;
    const escapes = kernel.movesOf(victim, buffer);
    if (!isInCheck(state, victim)) return 2 + Math.log2(1 + escapes);
    return escapes === 0 && this.#hasWon() ? 0 : 1 + Math.log2(1 + escapes);
  }

  rivals(diagram: Placement, [key]: readonly number[]): number {
    const mates = this.#movesThat(diagram, () => this.#hasWon());
    return mates.includes(key!) ? mates.length - 1 : Infinity;
  }

  yieldOf(diagram: Placement): Yield {
    return yieldFor(this.#movesThat(diagram, () => this.#hasWon()).length);
  }

  merits({ diagram, line: [key], end }: Setting): Merit[] {
    const { state } = this.kernel;
    const decoys =
      this.#movesThat(diagram, () => this.#opponents.some((player) => isInCheck(state, player))).length - 1;
    const checks = checksOn(this.rules, end, this.victim);
    const reach = minBy(checks, ({ route }) => route.via.length)?.route.via.length ?? 0;
    return merits(
      decoys > 0 && [Math.min(decoys, MOST_DECOYS) / 2, `Only one of ${decoys + 1} checks mates`],
      checks.some(({ from }) => from !== destinationOf(key!)) && [2, 'The check is discovered'],
      reach > 1 && [1, 'The mate is given from afar'],
    );
  }

  content({ line }: Setting): Content {
    return { merits: [], lines: [line] };
  }

  onward(): number[] {
    return [];
  }

  #hasWon(): boolean {
    const outcome = this.kernel.outcome(this.kernel.hasMove(this.buffer));
    return outcome?.winner === AUTHOR && ['checkmate', 'stalemate'].includes(outcome.reason);
  }

  #movesThat(diagram: Placement, test: () => boolean): number[] {
    const { kernel, buffer } = this;
    const state = kernel.state.load(setupOf(diagram, AUTHOR));
    return Array.from(buffer.subarray(0, kernel.legalMoves(buffer))).filter((move) => {
      state.make(move);
      const passes = test();
      state.unmake(move);
      return passes;
    });
  }
}
