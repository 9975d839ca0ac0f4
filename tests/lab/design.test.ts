import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/numbers.ts';
import { seeded } from '../../src/base/random.ts';
import { shareOut } from '../../src/base/sharing.ts';
import { designOf } from '../../src/games/designs/design.ts';
import { designId } from '../../src/games/designs/id.ts';
import '../../src/games/magazine/index.ts';
import { GAMES, loadGame } from '../../src/games/registry.ts';
import { nameOf } from '../../src/geometry/board.ts';
import { armyIn, armyToArrange } from '../../src/lab/design/army.ts';
import { candidateFor } from '../../src/lab/design/candidate.ts';
import { matingOf, matingForceOf } from '../../src/lab/design/mating.ts';
import { mirrored, mirrorOf } from '../../src/lab/design/mirror.ts';
import { isQuiet, openingOf } from '../../src/lab/design/opening.ts';
import { pieceFactsOf } from '../../src/lab/design/piece-facts.ts';
import { describeMating, describeRange, describeRetracing } from '../../src/lab/design/piece-words.ts';
import { suggestArray } from '../../src/lab/design/suggestion.ts';
import { verdictOn } from '../../src/lab/design/verdict.ts';
import { findingsOf, leading } from '../../src/lab/playtest/findings.ts';
import { playtest } from '../../src/lab/playtest/playtest.ts';
import { playGame, playtestStart } from '../../src/lab/playtest/self-play.ts';
import { meanMeasure, medianMeasure } from '../../src/lab/statistics.ts';
import { arrayOf, makeSetup, parseSetup } from '../../src/notation/position.ts';
import { Position } from '../../src/rules/position.ts';
import { gameOf, positionOf, refusal } from '../support.ts';

function mirror(game, army) {
  const { value, fault } = mirrored(game, parseSetup(game, `${game.players[0]}: ${army}`).pieces);
  return fault ?? makeSetup(game, value);
}

describe('mirroring', () => {
  test.each([
    ...GAMES.map(({ id }) => id),
    'mobius-8x8',
    'globe-7x6',
    'stack-2',
    'rectangle-10x9',
    'circular',
    'xiangqi',
  ])('gives back the array of %s, which lies in its halves', (id) => {
    const game = loadGame(id);
    const array = arrayOf(game);
    expect(makeSetup(game, mirrored(game, array.pieces).value)).toBe(makeSetup(game, array));
    const army = [...array.pieces].flatMap(([cell, { player }]) => (player === 0 ? cell : []));
    expect(mirrorOf(game).value.half).toEqual(expect.arrayContaining(army));
  });

  test.each(['3-3-3-3-4', 'goldberg-2x1', 'prism-5x4', '4-6-8', 'torus-6x5', 'torus-5x5', '3-4-6-4', 'jester'])(
    'keeps the halves of %s apart, and gives every army the same moves',
    (id) => {
      const game = loadGame(id);
      const { seats, half } = mirrorOf(game).value;
      expect(new Set(seats.flatMap((seat) => half.map((cell) => seat[cell]))).size).toBe(seats.length * half.length);
      const kinds = game.kinds.filter((kind) => kind !== 'K');
      const army = new Map(
        half.slice(-5).map((cell, at) => [cell, { kind: kinds.at(-1 - (at % kinds.length)), player: 0 }]),
      );
      const setup = mirrored(game, new Map([...army].filter(([cell, piece]) => game.mayStand(piece, cell)))).value;
      const counts = game.players.map((_, turn) => Position.from(game, { ...setup, turn }).moves.length);
      expect(counts).toEqual(counts.map(() => counts[0]));
      expect(counts[0]).toBeGreaterThan(0);
    },
  );

  test('goes to the antipode, or as far as it can, and turns round for a piece that has a forward', () => {
    expect(mirror(gameOf('4-6-8'), 'KX')).toMatch(/black: KY/);
    expect(mirror(gameOf('torus'), 'Kb2')).toMatch(/black: Kf6/);
    const game = gameOf('torus S=fW');
    const { seats } = mirrorOf(game).value;
    const ahead = (player, cell) => game.routes({ kind: 'S', player }, cell).map(({ to }) => nameOf(game.board, to));
    expect(ahead(1, seats[1][0])).toEqual([nameOf(game.board, seats[1][game.board.find(ahead(0, 0)[0]).index])]);
  });

  test('follows a design’s own array before its board’s', () => {
    const design = (array) => loadGame(designId({ ...designOf(gameOf('flat')), array }));
    expect(mirror(design('white: Ke1 Ra1; black: Kd8 Rh8'), 'Kb1')).toMatch(/black: Kg8/);
    expect(mirror(design('white: Ke1 Ra1; black: Kc7'), 'Kb1')).toMatch(/black: Kb8/);
  });

  test('says where the armies would overlap', () => {
    expect(mirror(gameOf('flat'), 'Ra1 Na8')).toMatch(/the rook on a1 falls on a8, which is taken/);
    expect(mirror(gameOf('rectangle-8x7'), 'Rc4')).toMatch(/the rook on c4 falls on its own cell/);
  });
});

describe('the opening', () => {
  test('of 4-6-10 has four checks and four captures, and that of chess none', () => {
    const { checks, captures } = openingOf(positionOf('4-6-10'));
    expect([checks.length, captures.length, isQuiet(openingOf(positionOf('flat')))]).toEqual([4, 4, true]);
  });

  test('has loose pieces of either side, and no checks where the rules have none', () => {
    expect(openingOf(positionOf('flat', 'white: Ke1 Ra1; black: Ke8 Ra8')).loose).toEqual(['Ra1', 'Ra8']);
    expect(openingOf(positionOf('flat aim=losing'))).toMatchObject({ checks: null, loose: null, moves: 20 });
  });

  test('of synchronous chess is quiet, though pieces may be aimed at their friends', () => {
    expect(openingOf(positionOf('flat turns=synchronous')).captures).toEqual([]);
  });

  test('counts a check on the third player', () => {
    const { checks } = openingOf(positionOf('jester', 'yellow: Ki1 Ni2; blue: Ki6'));
    expect(checks.length).toBeGreaterThan(0);
  });
});

describe('a piece', () => {
  test('has the textbook reach, and is known to be bound or one-way', () => {
    const flat = gameOf('flat A=A G=gQ');
    expect(['N', 'B', 'R'].map((kind) => pieceFactsOf(flat, kind).reach.mean)).toEqual([5.25, 8.75, 14]);
    expect(['N', 'B', 'A'].map((kind) => describeRange(flat, pieceFactsOf(flat, kind)))).toEqual([
      'It can get to every cell.',
      'It is bound to 32 of the 64 cells.',
      'It is bound to 8 of the 64 cells.',
    ]);
    expect(describeRetracing(pieceFactsOf(gameOf('4-6-10'), 'N'))).toBe('It cannot retrace 300 of its 540 moves.');
    expect(pieceFactsOf(flat, 'K').value).toBeNull();
  });

  test('mates alone, or is tried in company as far as the tables fit', () => {
    const told = (spec, kind) => describeMating(gameOf(spec), kind, matingOf(gameOf(spec), kind), true);
    expect(told('flat', 'R')).toEqual(['It mates a lone king with only its own king’s help, in 16 moves at most.']);
    const reports = [];
    const { alone, pair, partners } = matingOf(gameOf('rectangle-4x4'), 'N', (soFar) => reports.push(soFar));
    expect([alone.mates, pair.mates, partners.map(({ kinds }) => kinds.join('')), reports.length]).toEqual([
      false,
      false,
      ['NB'],
      3,
    ]);
    expect(told('rectangle-12x12', 'N').at(-1)).toMatch(/two pieces are too large/);
  });

  test('that mates a lone king is found, even where no pawn promotes', async () => {
    expect(await matingForceOf(gameOf('xiangqi'))).toEqual({ pieces: 1, forces: ['N', 'R'], tooLarge: false });
  });
});

const WILD = { moves: 20, checks: ['Qh5+'], captures: [], loose: [], winnable: true };
const QUIET = { ...WILD, checks: [] };
const TWO = ['white', 'black'];

/** The games won by each player, and then those drawn. */
const gamesOf = (counts, rounds = 40) =>
  counts.flatMap((count, at) =>
    range(count).map(() => ({ winner: at < counts.length - 1 ? at : undefined, rounds, finished: true, choice: 30 })),
  );

test.each([
  [QUIET, [90, 90, 20], 40, 'Fair and quiet'],
  [WILD, [90, 90, 20], 12, 'Fair but wild and short'],
  [QUIET, [40, 40, 120], 40, 'Fair and quiet, but drawish'],
  [QUIET, [9, 9, 2], 40, 'Quiet; too early to say if it is fair'],
  [QUIET, [5, 0, 0], 3, 'Quiet; too early to say if it is fair'],
  [WILD, [20, 60, 20], 40, 'Favours Black; wild'],
  [QUIET, [1100, 900, 0], 40, 'Nearly fair and quiet'],
  [QUIET, [45, 45, 10, 0], 40, 'Favours Yellow; quiet'],
  [QUIET, [40, 40, 20, 0], 40, 'Handicaps Blue; quiet'],
  [{ ...QUIET, winnable: false }, [0, 0, 200], 50, 'No one can win'],
])('a headline claims what the intervals allow: %#', (opening, counts, rounds, headline) => {
  const findings = findingsOf(counts.length > 3 ? ['yellow', 'red', 'blue'] : TWO, gamesOf(counts, rounds));
  expect(verdictOn(opening, undefined, findings).headline).toBe(headline);
});

test('the intervals of a median and a mean are the textbook ones', () => {
  const upTo = (count) => range(count).map((value) => value + 1);
  expect([5, 6, 20, 100].map((count) => medianMeasure(upTo(count)))).toEqual([
    { value: 3, low: null, high: null },
    { value: 3.5, low: 1, high: 6 },
    { value: 10.5, low: 6, high: 15 },
    { value: 50.5, low: 40, high: 61 },
  ]);
  expect(medianMeasure(upTo(10_000))).toMatchObject({ low: 4902, high: 5099 });
  expect(meanMeasure(upTo(10))).toEqual({ value: 5.5, low: expect.closeTo(3.33, 1), high: expect.closeTo(7.67, 1) });
});

test.each(['5-6-6', 'rectangle-4x5 turns=synchronous', 'rectangle-5x5 turns=progressive'])(
  'a game of %s is the same whatever was played before it, and however its start was written',
  (spec) => {
    const given = positionOf(spec);
    const respelt = Position.from(given.rules, {
      ...given.setup,
      pieces: new Map([...given.setup.pieces].toReversed()),
    });
    const games = [1, 0].map((index) => playGame(playtestStart(respelt), index, { seed: 7, nodes: 60 }));
    expect(playtest(given, { games: 2, seed: 7, nodes: 60 })).toMatchObject(findingsOf(TWO, games.toReversed()));
  },
);

test('games that end out of turn wait for those before them', () => {
  const [game] = gamesOf([1, 0, 0]);
  expect(leading(Object.assign([game], { 2: game }))).toEqual([game]);
});

describe('suggesting', () => {
  // The boards' whole armies are in design.slow.ts.
  test.each([
    ['4-6-10', 'NPP'],
    ['jester', 'JP'],
    ['3-4-6-4', ''],
  ])('finds a quiet array on %s', (id, army) => {
    expect(range(4).some((seed) => isQuiet(candidateFor(gameOf(id), Array.from(army), seed).opening))).toBe(true);
  });

  test('sets out the army that it is given, with a king, in tidy ranks', () => {
    const game = gameOf('rectangle-4x6 G=gQ');
    const { pieces } = parseSetup(game, candidateFor(game, Array.from('RRGPPPP'), 1).array);
    expect(armyIn(pieces).join('')).toBe('KRRGPPPP');
    const ranks = [...pieces]
      .filter(([, { player }]) => player === 0)
      .map(([cell, { kind }]) => [game.board.cells[cell].rank, kind]);
    expect(ranks.filter(([rank, kind]) => rank !== (kind === 'P' ? 2 : 1))).toEqual([]);
  });

  test('puts new pieces in an army of its own, and refuses one that cannot fit', () => {
    expect(armyToArrange(gameOf('flat G=gQ'), [])).toContain('G');
    expect(refusal(() => armyToArrange(gameOf('rectangle-4x4'), Array.from('KRRRRRRRR'))).message).toBe(
      'This army has 9 pieces, and its side of the board has room for 8.',
    );
    expect(refusal(() => armyToArrange(gameOf('xiangqi'), Array.from('AAAAAA'))).message).toMatch(/6 guards.* for 5/);
  });

  test('prefers the fair array to the tidy one, and measures it in games that did not choose it', async () => {
    const arrays = [
      { array: 'wild', untidiness: 0, opening: WILD, forcedWin: null },
      { array: 'biased', untidiness: 1, opening: QUIET, forcedWin: null },
      { array: 'fair', untidiness: 2, opening: QUIET, forcedWin: null },
    ];
    const [seeds, reports, random] = [[], [], seeded(1)];
    const workers = {
      run: (tasks) =>
        shareOut(
          tasks,
          range(3).map(() => (task) => task()),
        ),
      candidate: async (seed) => arrays[seed % 3],
      async game(array, index, seed) {
        for (let wait = 10 * random(); wait > 0; wait--) await Promise.resolve();
        seeds.push(seed);
        return { winner: array === 'biased' ? 0 : index % 2, rounds: 30, finished: true, choice: 20 };
      },
    };
    const { best, findings, share } = await suggestArray(TWO, 1, workers, (soFar) => reports.push(soFar));
    expect([best.array, findings.score.value, share]).toEqual(['fair', 0.5, 1]);
    expect(seeds.filter((seed) => seed === seeds.at(-1))).toHaveLength(findings.games);
    expect(reports.map((report) => report.share)).toEqual(
      reports.map((report) => report.share).toSorted((a, b) => a - b),
    );
  });
});
