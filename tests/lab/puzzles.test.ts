import { describe, expect, test } from 'vitest';
import { PUZZLE_BOARDS } from '../../src/lab/puzzles/boards.ts';
import { GRADES, problemOf, puzzlesOf } from '../../src/lab/puzzles/collections.ts';
import { answerTo, judge } from '../../src/lab/puzzles/judge.ts';
import { readTrial, replyTo } from '../../src/lab/puzzles/trial.ts';
import { findSolutions } from '../../src/lab/solver/solutions.ts';
import { gameOf } from '../support.ts';

const problemAt = (id, position, stipulation) => problemOf(gameOf(id), { position, stipulation });

/** The judgement of some moves, with its replies in SAN. */
function judged(problem, moves) {
  const plies = readTrial(problem, moves);
  expect(plies).toHaveLength(moves.split(' ').length);
  const { replies, ...rest } = judge(
    problem,
    plies.map(({ move }) => move.code),
  );
  return { ...rest, replies: replies.map((code) => replyTo(plies.at(-1), code).san) };
}

/** Plays the answers against the first defences, and gives the last judgement. */
function playedOut(problem) {
  const codes = [];
  for (;;) {
    codes.push(answerTo(problem, codes));
    const { result, replies } = judge(problem, codes);
    if (result !== 'right') return { result, length: codes.length };
    codes.push(...replies.slice(0, 1));
  }
}

describe.each(PUZZLE_BOARDS)('the collection of %s', (id) => {
  const [game, puzzles] = [gameOf(id), puzzlesOf(id)];

  test('has four different puzzles of each grade, in order', () => {
    expect(puzzles.map(({ grade }) => grade)).toEqual(GRADES.flatMap((_, grade) => [grade, grade, grade, grade]));
    expect(new Set(puzzles.map(({ position }) => position)).size).toBe(puzzles.length);
    const stipulations = puzzles.map(({ stipulation }) => stipulation);
    expect(stipulations).toEqual(stipulations.toSorted());
  });

  test('is solved again: each has one key, and no shorter mate', () => {
    for (const puzzle of puzzles) {
      const problem = problemOf(game, puzzle);
      const { position, stipulation } = problem;
      const lengths =
        game.players.length > 2
          ? position.moves.flatMap((move) => (position.play(move).outcome?.winner === 0 ? 1 : []))
          : findSolutions(problem).lines.map(({ length }) => length);
      expect(lengths, puzzle.position).toEqual([stipulation.moves]);
    }
  });

  test('has a last puzzle that can be played out', () => {
    const problem = problemOf(game, puzzles.at(-1));
    expect(playedOut(problem)).toEqual({ result: 'solved', length: 2 * problem.stipulation.moves - 1 });
  });
});

describe('a puzzle', () => {
  // By Paul Morphy.
  const morphy = problemAt('flat', 'white: Kc8 Ra1 Pb6; black: Ka8 Bb8 Pa7 Pb7', '#2');

  test('meets the key with a defence for each variation, and ends at the mate', () => {
    expect(judged(morphy, 'Ra6')).toMatchObject({ result: 'right', replies: ['bxa6', expect.stringMatching(/^B/)] });
    expect(judged(morphy, 'Ra6 bxa6 b7#')).toMatchObject({ result: 'solved', replies: [] });
  });

  test('refutes a wrong key, and a wrong second move', () => {
    expect(judged(morphy, 'Rxa7+')).toEqual({
      result: 'wrong',
      words: 'Rxa7+? Black answers Bxa7, and there is no mate in 1.',
      replies: ['Bxa7'],
    });
    expect(judged(morphy, 'Ra6 bxa6 bxa7')).toMatchObject({ result: 'wrong', replies: [expect.any(String)] });
  });

  test('takes a cook or a quicker mate, and tells of a stalemate', () => {
    const loose = problemAt('flat', 'white: Kb6 Qc1; black: Ka8', '#2');
    expect(judged(loose, 'Qc8#').result).toBe('solved');
    expect(judged(loose, 'Qh1+').result).toBe('right');
    expect(judged(loose, 'Qc7')).toMatchObject({ result: 'wrong', words: expect.stringContaining('stalemate') });
  });

  test('may be for Black, or ask for stalemate', () => {
    expect(judged(problemAt('flat', 'black: Kb6 Qc1; white: Ka8; turn: black', '#1'), 'Qc8#').result).toBe('solved');
    const stalemate = problemAt('flat', 'white: Kb6 Qc1; black: Ka8', '=1');
    expect([judged(stalemate, 'Qc7').result, judged(stalemate, 'Qc8#').result]).toEqual(['solved', 'wrong']);
  });

  test('ends reflex play with the move that is compelled', () => {
    const reflex = problemAt('flat', 'white: Kh1 Bb3 Pg2 Ph2; black: Kh8 Rd8', 'r#1');
    expect(judged(reflex, 'Ba2')).toMatchObject({ result: 'solved', replies: ['Rd1#'] });
    expect(judged(reflex, 'Bc2').result).toBe('wrong');
  });

  test('in help play and in a series has every move played by the solver', () => {
    const helpmate = problemAt('flat', 'white: Kb6 Rh1; black: Kb8; turn: black', 'h#1');
    expect([judged(helpmate, 'Ka8'), judged(helpmate, 'Ka8 Rh8#'), judged(helpmate, 'Kc8')]).toMatchObject([
      { result: 'right', replies: [] },
      { result: 'solved' },
      { result: 'wrong' },
    ]);
    const series = problemAt('flat', 'white: Kb6 Rh1; black: Kd8; turn: black', 'ser-h#2');
    expect(judged(series, 'Kc8 Kb8 Rh8#').result).toBe('solved');
    expect(playedOut(series)).toEqual({ result: 'solved', length: 3 });
  });

  test('with three players is refuted by whichever king is in check', () => {
    const problem = problemAt('jester', 'yellow: Ki1 Qi3; red: Kc7; blue: Ko7', '#1');
    const { position } = problem;
    const check = position.moves.find((move) => position.play(move).isInCheck(2) && !position.play(move).isInCheck(1));
    const { result, replies } = judge(problem, [check.code]);
    const escape = replyTo({ after: position.play(check) }, replies[0]);
    expect([result, escape.move.piece.player, escape.after.isInCheck(2)]).toEqual(['wrong', 2, false]);
  });

  test('that is long is judged from the tables', () => {
    const ending = problemAt('flat', 'white: Ka1 Rb2; black: Kc3', '#16');
    expect(playedOut(ending).result).toBe('solved');
  });

  test('drops the moves that do not fit, and may have no answer', () => {
    expect(readTrial(morphy, 'Ra6 Qh4 b7')).toHaveLength(1);
    expect(readTrial(morphy, 'Ra2 Bc7 Ra3 Bb8 Ra4')).toHaveLength(3);
    expect(answerTo(problemAt('flat', 'white: Ka1 Nb1; black: Kh8', '#2'), [])).toBeUndefined();
  });
});
