import { oncePer } from '../../../base/collections.ts';
import { gradeIn, type Assessment, type Grade, type Verdict } from '../../../lab/review/grades.ts';
import { pliesIn } from '../../../lab/review/words.ts';
import { judgesMove } from '../../../notation/annotations.ts';
import { GLYPHS } from '../../../notation/pgn/tokens.ts';
import { makeNumberedMoves } from '../../../notation/pgn/write.ts';
import { withMove, withNags } from '../../../notation/record-edits.ts';
import { nagsAt, positionAt, type GameRecord, type Placed } from '../../../notation/record.ts';
import { turnsOf, type Turn } from '../../../notation/turns.ts';
import type { Position } from '../../../rules/position.ts';

/** A turn of the main line, with the codes of its moves. */
export interface PlayedTurn extends Turn {
  readonly codes: readonly number[];
}

/** A turn that has been reviewed. */
export interface Finding extends PlayedTurn, Verdict {
  readonly grade: Grade | undefined;
}

/** One that was found wanting. */
export interface Slip extends Finding {
  readonly grade: Grade;
  readonly better: Assessment;
}

export const isSlip = (finding: Finding | undefined): finding is Slip => finding?.grade !== undefined;

export const playedTurnsOf: (record: GameRecord) => PlayedTurn[] = oncePer(({ start, line }) =>
  turnsOf(start, line).map((turn) => ({
    ...turn,
    codes: line.slice(turn.index, turn.index + turn.count).map(({ move }) => move.code),
  })),
);

export const isSameTurn = (a: readonly number[], b: readonly number[]): boolean => a.join() === b.join();

/** Some verdicts, for as long as the game still goes as it did when they were made. */
export function findingsOf(record: GameRecord, verdicts: readonly Verdict[]): Finding[] {
  const findings: Finding[] = [];
  for (const turn of playedTurnsOf(record)) {
    const verdict = verdicts[findings.length];
    if (!verdict || !isSameTurn(verdict.played.codes, turn.codes)) break;
    findings.push({ ...turn, ...verdict, grade: gradeIn(verdict, record.game.players.length) });
  }
  return findings;
}

/** How many moves have been made when a turn is over. */
export const endOfTurn = ({ index, count }: Turn): number => index + count;

/** How many turns have been begun at a place in the main line, or where its variation leaves that. */
export const turnsBegun = ({ record, path }: Placed): number =>
  playedTurnsOf(record).filter(({ index }) => index < path[0]!).length;

/** The finding on the move that has just been made, if that is in the main line. */
export const findingAt = (findings: readonly Finding[], placed: Placed): Finding | undefined =>
  placed.path.length === 1 ? findings[turnsBegun(placed) - 1] : undefined;

export const positionBefore = (record: GameRecord, { index }: Turn): Position => positionAt(record, [index]);

/** "12... Nf6", or all the moves of a series. */
export const nameOfTurn = (record: GameRecord, turn: Turn): string =>
  makeNumberedMoves(
    positionBefore(record, turn),
    record.line.slice(turn.index, endOfTurn(turn)).map(({ move }) => move),
  );

const SIGNS: Readonly<Record<Grade, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** The game with a glyph on each slip, and the better turn beside it. A move that has been judged already keeps its glyph. */
export function withFindings(game: GameRecord, findings: readonly Finding[]): GameRecord {
  let record = game;
  for (const slip of findings.filter(isSlip)) {
    const marked = { record, path: [endOfTurn(slip)] };
    const nags = nagsAt(marked);
    let placed: Placed = {
      record: nags.some(judgesMove) ? record : withNags(marked, [GLYPHS[SIGNS[slip.grade]]!, ...nags]),
      path: [slip.index],
    };
    for (const { move, san } of pliesIn(positionBefore(record, slip), slip.better.codes))
      placed = withMove(placed, { code: move.code, san });
    ({ record } = placed);
  }
  return record;
}
