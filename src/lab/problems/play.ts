import { uniqueBy } from '../../base/collections.ts';
import { makeSan } from '../../notation/write-move.ts';
import { PASS, type Move, type Position } from '../../rules/position.ts';
import type { Contest, WinningMove } from '../solver/contest.ts';
import type { Stipulation } from '../solver/stipulation.ts';
import { mateKinds, type MateKind } from './mate-kinds.ts';

// The play of a problem in which the other side resists, as a tree of the variations that a problemist would print.

export interface Step {
  readonly code: number;
  readonly san: string;
  /** If it reaches the goal: every name that the mate or stalemate deserves. */
  readonly names?: readonly MateKind[];
}

export interface Attack extends Step {
  /** The attacker's moves to the goal, counting this one. */
  readonly length: number;
  /** What follows, once that has been worked out. */
  play?: Play;
}

export interface Defence extends Step {
  /** Every way to go on in time, the quickest first. */
  readonly attacks: readonly Attack[];
  /** It stops every threat. */
  readonly parries: boolean;
  /** It needs all the moves that are left, and can be met in more than one way. */
  readonly dual: boolean;
}

export interface Play {
  /** The quickest that would follow a pass. */
  readonly threats: readonly Attack[];
  /** Nothing is threatened, and the defender is not in check. */
  readonly zugzwang: boolean;
  /** Those that fail, the toughest first. */
  readonly defences: readonly Defence[];
  /** The attacker's moves that are left. */
  readonly within: number;
}

const lengthOf = ({ attacks }: Defence): number => attacks[0]?.length ?? 0;

export const quickest = <T extends { readonly length: number }>(attacks: readonly T[]): T[] =>
  attacks.filter(({ length }) => length === attacks[0]!.length);

/** The defences worth printing: those that stop the threat. After the `first` move, the short ones are too. */
export function printed({ defences }: Play, first: boolean): Defence[] {
  const parries = defences.filter((defence) => defence.parries);
  const longest = parries[0] ? lengthOf(parries[0]) : 0;
  return parries.filter((defence) => lengthOf(defence) === longest || (first && lengthOf(defence) > 0));
}

/** An attack whose sequel has yet to be worked out. */
export interface Leaf {
  readonly attack: Attack;
  /** The position after it, and the attacker's moves that are left there. */
  readonly position: Position;
  readonly within: number;
}

/** Grows the tree a move at a time. Call its methods inside `finishes`. */
export class PlayGrower {
  readonly #contest: Contest;
  readonly #direct: boolean;

  constructor(contest: Contest, { play }: Pick<Stipulation, 'play'>) {
    this.#contest = contest;
    this.#direct = play === 'direct';
  }

  /** Works out what follows an attack, and returns the attacks in that which have a sequel worth printing. */
  grow({ attack, position, within }: Leaf, first: boolean): Leaf[] {
    if (attack.names) return [];
    const play = (attack.play = this.playFrom(position, within));
    return this.leavesOf(play, position, first);
  }

  /** A line that forks into a dual is not followed further. */
  leavesOf(play: Play, position: Position, first: boolean): Leaf[] {
    const turns = [{ code: PASS, attacks: play.threats }, ...printed(play, first)];
    return turns.flatMap(({ code, attacks }) => {
      const [attack, another] = quickest(attacks);
      if (!attack || another || attack.names) return [];
      return { attack, position: position.play({ code }).play(attack), within: attack.length - 1 };
    });
  }

  /** With the defender to move. */
  playFrom(position: Position, within: number): Play {
    const contest = this.#contest;
    const choices = contest.choices(position).map((move) => {
      const next = position.play(move);
      return { move, next, ends: !this.#direct && contest.isFinished(next) };
    });
    const mayPass = !position.isInCheck() && !contest.search.standOn(position).mustFinish();
    const passed = position.play({ code: PASS });
    const threats = mayPass ? quickest(contest.attacks(passed, within)) : [];

    const defences = choices.flatMap(({ move, next, ends }): Defence | [] => {
      const attacks = ends ? [] : contest.attacks(next, within);
      if (!ends && attacks.length === 0) return [];
      const carriesOut = (threat: WinningMove): boolean =>
        attacks.some((attack) => attack.length <= threat.length && isSame(attack.move, threat.move));
      return {
        ...stepOf(position, move, ends),
        attacks: attacks.map((attack) => this.attackOf(next, attack)),
        parries: !threats.some(carriesOut),
        dual: attacks.length > 1 && attacks[0]!.length === within,
      };
    });
    return {
      threats: threats.map((threat) => this.attackOf(passed, threat)),
      zugzwang: mayPass && threats.length === 0,
      defences: defences.toSorted((a, b) => lengthOf(b) - lengthOf(a) || a.attacks.length - b.attacks.length),
      within,
    };
  }

  attackOf(position: Position, { move, length }: WinningMove): Attack {
    return { ...stepOf(position, move, this.#direct && length === 1), length };
  }
}

const isSame = (a: Move, b: Move): boolean => a.from === b.from && a.to === b.to && a.promotion === b.promotion;

/** A move, which `ends` the play if it reaches the goal. */
export function stepOf(position: Position, move: Move, ends: boolean = false): Step {
  const after = position.play(move);
  const step = { code: move.code, san: makeSan(position, move, after) };
  return ends ? { ...step, names: mateKinds(after.rules, after.setup) } : step;
}

/** Whether problemists would hold a dual against a variation. A choice of promotion on the last move is none. */
export const isFlawed = ({ dual, attacks }: Defence): boolean =>
  dual && uniqueBy(attacks, ({ san, names }) => (names ? san.replace(/=./, '') : san)).length > 1;

/** The duals among the variations that are printed. */
export function printedDuals(play: Play | undefined, first: boolean = true): number {
  if (!play) return 0;
  const defences = printed(play, first);
  return [...play.threats, ...defences.flatMap(({ attacks }) => attacks)].reduce(
    (total, attack) => total + printedDuals(attack.play, false),
    defences.filter(isFlawed).length,
  );
}
