import { oncePer } from '../../base/collections.ts';
import { Engine } from '../../engine/engine.ts';
import { scoreOfOutcome, SURE } from '../../engine/scores.ts';
import type { Limits, Thought } from '../../engine/thought.ts';
import { isPass } from '../../notation/record.ts';
import { moveWith, type Position } from '../../rules/position.ts';
import type { Rules } from '../../rules/rules.ts';
import { refuseFor } from '../requirements.ts';
import { gradeOf, type Assessment, type Verdict } from './grades.ts';

/** For each position. The limit is not one of time, so a game gets the same review on any machine. */
const NODES = 30_000;
/** A series gets the nodes of each of its moves, up to so many. */
const MOST_MOVES_COUNTED = 4;
/** How much harder it looks for a better move, when a turn went badly and the first look shows none. */
const SECOND_LOOK = 3;
/** With three players the score swings from one depth to the next, so every search ends on an opponent's reply. */
const OF_THREE = { depth: 2, blur: 0 };

export function whyNoReview({ traits }: Rules): string | undefined {
  const refusal = 'This game cannot be reviewed.';
  if (traits.simultaneous)
    return `${refusal} When both sides move at once, good play is a mixture of moves, so no one move is a mistake.`;
  if (!traits.visible) return `${refusal} A move made unseen cannot be judged by what stood on the board.`;
  return traits.freelyChosen ? undefined : `${refusal} Both players have a hand in a move, so it is no one’s mistake.`;
}

const after = (start: Position, codes: readonly number[]): Position =>
  codes.reduce((position, code) => position.play({ code }), start);

/** The best line, as far as the end of its first turn. */
function turnIn(start: Position, { line }: Thought): number[] {
  let position = start;
  const last = line.findIndex((move) => (position = position.play(move)).setup.made === 0);
  return line.slice(0, last < 0 ? undefined : last + 1).map(({ code }) => code);
}

/** The opponent's score as the player's own of a turn before, when a win was that much further off. */
const turnedRound = (score: number): number => (Math.abs(score) < SURE ? 0 : Math.sign(score)) - score;

/** Judges turns. Each search has a new engine, so that no verdict depends on those before it. */
export class Reviewer {
  readonly #nodes: number;
  readonly #thoughtAt = oncePer((position: Position) => this.#think(position));

  constructor(nodes: number = NODES) {
    this.#nodes = nodes;
  }

  /** What some moves of one turn lead to. */
  assess(before: Position, codes: readonly number[], end: Position = after(before, codes)): Assessment {
    const { outcome, setup, rules } = end;
    const player = before.setup.turn;
    if (outcome) return { codes, score: scoreOfOutcome(outcome, player, 1), reply: [] };
    if (rules.players.length > 2) {
      // The next player's score says little about this one's, and either of the others may have the answer.
      const among = isPass({ code: codes[0]! }) ? undefined : [moveWith(before, codes[0]!)];
      return { codes, score: this.#think(before, { among }).score, reply: [] };
    }
    const next = this.#thoughtAt(end);
    if (setup.turn === player) return { codes, score: next.score, reply: [] };
    return { codes, score: turnedRound(next.score), reply: turnIn(end, next) };
  }

  /** The verdicts on the turns of a game, leaving out so many at its start. Throws an `InputError` if there can be none. */
  *review(start: Position, turns: readonly (readonly number[])[], skipped: number = 0): Generator<Verdict> {
    refuseFor(whyNoReview(start.rules));
    let before = after(start, turns.slice(0, skipped).flat());
    for (const [turn, codes] of turns.entries()) {
      if (turn < skipped) continue;
      const end = after(before, codes);
      // People play on past a draw that nobody claims.
      const goesOn = turn < turns.length - 1 && end.outcome !== undefined;
      const expected = this.#thoughtAt(before).score;
      const played = goesOn ? { codes, score: expected, reply: [] } : this.assess(before, codes, end);
      yield { player: before.setup.turn, expected, played, better: this.#betterThan(played, before) };
      before = end;
    }
  }

  /** A turn is faulted only if another, put to the very same test, comes out clearly better. */
  #betterThan(played: Assessment, before: Position): Assessment | undefined {
    const beats = (score: number): boolean => gradeOf(score, played.score, before.rules.players.length) !== undefined;
    const proven = (thought: Thought): Assessment | undefined => {
      const codes = turnIn(before, thought);
      const other = played.codes.every((code, made) => code === codes[made]) ? undefined : this.assess(before, codes);
      return other && beats(other.score) ? other : undefined;
    };
    const first = this.#thoughtAt(before);
    if (played.codes.some((code) => isPass({ code }))) return undefined;
    if (beats(first.score)) return proven(first) ?? proven(this.#think(before, {}, SECOND_LOOK));
    // A search of series favours whoever has the last word in it, so the score before a turn may hide a loss.
    return before.rules.series && proven(first);
  }

  #think(position: Position, limits: Limits = {}, effort: number = 1): Thought {
    const { rules, setup } = position;
    const nodes = this.#nodes * Math.min(rules.series?.length(setup.series) ?? 1, MOST_MOVES_COUNTED) * effort;
    return new Engine(rules).think(position, {
      ...limits,
      nodes,
      level: rules.players.length > 2 ? OF_THREE : undefined,
    });
  }
}
