import { describe, expect, test } from 'vitest';
import { SURE } from '../../src/engine/scores.ts';
import { chancesAlong, gradeIn, gradeOf } from '../../src/lab/review/grades.ts';
import { Reviewer } from '../../src/lab/review/reviewer.ts';
import { faultOf, meritOf, pliesIn } from '../../src/lab/review/words.ts';
import { parsePlies } from '../../src/notation/plies.ts';
import { after, positionOf, refusal } from '../support.ts';

const NODES = 2000;

/** A game, from a board or a position, whose turns are separated by commas, with all that its review says. */
function reviewed(spec, text, from?) {
  const start = typeof spec === 'string' ? positionOf(spec, from) : spec;
  const befores = [start];
  const turns = text.split(', ').map((turn) => {
    const plies = parsePlies(befores.at(-1), turn);
    befores.push(plies.at(-1).after);
    return plies.map(({ move }) => move.code);
  });
  const verdicts = [...new Reviewer(NODES).review(start, turns)];
  const players = start.rules.players.length;
  const about = (turn) => {
    const { played, better } = verdicts[turn];
    return {
      grade: gradeIn(verdicts[turn], players),
      fault: faultOf(befores[turn], played, better),
      better: pliesIn(befores[turn], better.codes).map(({ san }) => san),
      merit: meritOf(befores[turn], better, played),
    };
  };
  const grades = verdicts.map((verdict) => gradeIn(verdict, players));
  return { start, turns, verdicts, about, grades, chances: chancesAlong(verdicts, players) };
}

describe('grades', () => {
  test.each([
    [0, -40, undefined],
    [0, -100, 'inaccuracy'],
    [0, -160, 'mistake'],
    [0, -300, 'blunder'],
    // A piece matters little when the game is decided.
    [1800, 1500, undefined],
    [-1800, -SURE, undefined],
    [SURE, 2500, 'inaccuracy'],
    [SURE + 9, SURE + 1, undefined],
    [0, 200, undefined],
  ])('from %i to %i is %s', (best, score, grade) => expect(gradeOf(best, score, 2)).toBe(grade));
});

describe('a review', () => {
  test('finds the move that allows Scholar’s mate, and faults nothing that White does after it', () => {
    const { about, grades, chances } = reviewed('flat', 'e4, e5, Bc4, Nc6, Qh5, Nf6, Qxf7#');
    expect(about(5)).toMatchObject({ grade: 'blunder', fault: 'It allows mate in 1, by Qxf7#.' });
    expect(['g6', 'Qe7', 'Qf6', 'Nh6']).toContain(about(5).better[0]);
    expect(grades.filter((grade) => grade === 'blunder')).toHaveLength(1);
    expect(grades.at(-1)).toBeUndefined();
    expect(chances).toHaveLength(8);
    expect(chances[0][0]).toBeCloseTo(0.5, 0.8);
    expect(chances.at(-1)).toEqual([1, 0]);
  });

  test('finds a missed mate, and does not name it in the fault', () => {
    expect(reviewed('flat', 'f3, e5, g4, a6').about(3)).toEqual({
      grade: 'blunder',
      fault: 'It misses mate in 1.',
      better: ['Qh4#'],
      merit: 'It gives mate.',
    });
  });

  test('finds a queen thrown away, and the failure to take it', () => {
    const { about } = reviewed('flat', 'e4, d6, Qg4, a6');
    expect(about(2)).toMatchObject({ grade: 'blunder', fault: 'The queen would be lost. Black can answer Bxg4.' });
    expect(about(3)).toMatchObject({ grade: 'blunder', better: ['Bxg4'] });
  });

  test('finds a stalemate', () => {
    const { about, chances } = reviewed('flat', 'Qf7', '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1');
    expect(about(0)).toMatchObject({ grade: 'blunder', fault: 'It ends the game in a draw.', better: ['Qf8#'] });
    expect(chances.flat()).toEqual([1, 0, 0.5, 0.5]);
  });

  test('finds a knight given for a pawn on a round board', () => {
    const { about } = reviewed(after(positionOf('4-6-10'), 'b3 g3 Nha1 c3 Qd3 Ng4 f3 Rg5'), 'Nxf4');
    expect(about(0)).toMatchObject({ grade: 'blunder', fault: expect.stringMatching(/^The knight would be lost/) });
  });

  test('judges a series whole, and offers a whole series in its place', () => {
    const { about, verdicts } = reviewed(after(positionOf('flat turns=progressive'), 'e4'), 'a6 b6, Bc4 Qh5 Qxf7#');
    expect(verdicts.map(({ player }) => player)).toEqual([1, 0]);
    expect(about(0)).toMatchObject({
      grade: 'blunder',
      fault: expect.stringMatching(/^It allows a forced win, by .*#/),
    });
    expect(about(0).better).toHaveLength(2);
    expect(about(0).merit).toMatch(/Black’s chances are \d+%, not 0%\.$/);
  });

  test('does not fault a series that is well begun and not yet finished', () => {
    expect(reviewed(after(positionOf('flat turns=progressive'), 'e4 a6 b6'), 'Bc4').grades).toEqual([undefined]);
  });

  test('has words for a turn that wins with a sequel, and for one that is only a sequel', () => {
    const plies = parsePlies(positionOf('flat ambition=on', 'white: Kb6 Bh7; black: Ka8'), 'Bg8 g8=R');
    const merits = plies.map(({ after: { previous } }, made) => {
      const codes = plies.slice(made).map(({ move }) => move.code);
      return meritOf(previous, { codes, score: SURE }, { score: 0 });
    });
    expect(merits).toEqual(['It wins the game.', 'It wins the game.']);
  });

  test('knows that in Losing a piece is well lost', () => {
    const { about, grades } = reviewed('flat aim=losing', 'Ra2', '7r/8/8/8/8/8/8/R7 w - - 0 1');
    expect(grades).toEqual(['blunder']);
    expect(['Ra8', 'Rh1']).toContain(about(0).better[0]);
  });

  test('shares the chances among three players, and finds a move that lets one mate', () => {
    const { chances, grades } = reviewed('jester', 'l1-m3, e8-g7, m8-k7, m3-l5, g7-k6');
    for (const shares of chances) expect(shares[0] + shares[1] + shares[2]).toBeCloseTo(1);
    for (const share of chances[0]) expect(share).toBeCloseTo(1 / 3, 1);
    expect(chances.at(-1)).toEqual([0, 1, 0]);
    expect(grades.slice(2, 4)).toContain('blunder');
  });

  test('is the same when it is resumed, so cancelling and reloading change nothing', () => {
    const { start, turns, verdicts } = reviewed('flat', 'e4, d6, Qg4, a6, Qd1, e5');
    expect([...new Reviewer(NODES).review(start, turns, 3)]).toEqual(verdicts.slice(3));
  });

  test('goes on past a repetition that nobody claimed', () => {
    const shuffle = 'Nf3, Nf6, Ng1, Ng8, '.repeat(2);
    const { chances } = reviewed('flat', `${shuffle}e4`, 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1');
    expect(chances[9][0]).toBeGreaterThan(0.8);
  });

  test('says why there is none when both move at once', () => {
    const start = positionOf('flat turns=synchronous');
    expect(refusal(() => [...new Reviewer(NODES).review(start, [])]).message).toMatch(/both sides move at once/);
  });
});
