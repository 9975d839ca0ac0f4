import { minBy } from '../../base/collections.ts';
import { moveWith, type Move, type Position } from '../../rules/position.ts';
import { MateSearch, type Aim } from './mate-search.ts';

export interface WinningMove {
  readonly move: Move;
  /** The fewest of the attacker's moves in which it succeeds against every defence, counting itself. */
  readonly length: number;
}

/**
 * Questions about resisted play, at any positions of one game. `within` counts the moves that the attacker has left.
 * Ask them inside `finishes`, unless there is no limit to the time.
 */
export class Contest {
  readonly search: MateSearch;
  readonly #direct: boolean;

  constructor(position: Position, aim: Aim, seconds: number = Infinity, search?: MateSearch) {
    this.search = search ?? new MateSearch(position, seconds, aim);
    this.#direct = aim.play === 'direct';
  }

  /** Whether the side to move is mated, or stalemated if that is the goal. */
  isFinished(position: Position): boolean {
    return this.search.standOn(position).isFinished();
  }

  /** With the attacker to move: the moves that fulfil the stipulation, the quickest first. */
  attacks(position: Position, within: number): WinningMove[] {
    const search = this.search.standOn(position);
    const winning = search.winningMoves(within);
    return position.moves
      .filter(({ code }) => winning.includes(code))
      .map((move) => ({ move, length: 1 + search.after(move.code, () => search.doomedIn(within - 1)) }))
      .toSorted((a, b) => a.length - b.length);
  }

  /** With the defender to move: the fewest more moves that the attacker needs, if `within` are enough. */
  lostIn(position: Position, within: number): number | undefined {
    const search = this.search.standOn(position);
    return search.isDoomed(within) ? search.doomedIn(within) : undefined;
  }

  /** The moves open to the side to move. In reflex play, one that reaches the goal must be made. */
  choices(position: Position): readonly Move[] {
    const search = this.search.standOn(position);
    if (search.isDead) return [];
    const forced = search.mustFinish() ? search.finishers(Infinity) : undefined;
    return position.moves.filter(({ code }) => forced?.includes(code) ?? true);
  }

  /** With the defender to move: up to `most` defences that defeat the attack. A defender with no move may escape with none. */
  refutations(position: Position, within: number, most: number = Infinity): Move[] {
    const search = this.search.standOn(position);
    const found: Move[] = [];
    for (const code of search.mustFinish() ? [] : search.likeliestFirst())
      if (search.holds(code, within) && found.push(moveWith(position, code)) === most) break;
    return found;
  }

  /** With the defender to move and lost: the longest defence and the quickest attack, in turn, to the goal. */
  bestPlay(position: Position, within: number): Move[] {
    const lengthAfter = (defence: Move): number => {
      const search = this.search.standOn(position);
      return search.after(defence.code, () => {
        if (!this.#direct && search.isFinished()) return 0;
        let length = 1;
        while (length < within && !search.canForceMate(length)) length++;
        return length;
      });
    };
    const defence = minBy(this.choices(position), (move) => -lengthAfter(move));
    if (!defence) return [];
    const length = lengthAfter(defence);
    if (length === 0) return [defence];
    const next = position.play(defence);
    const search = this.search.standOn(next);
    const attack = next.moves.find(({ code }) => search.after(code, () => search.isDoomed(length - 1)))!;
    return [defence, attack, ...this.bestPlay(next.play(attack), length - 1)];
  }
}
