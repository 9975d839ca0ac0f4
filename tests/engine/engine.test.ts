import { describe, expect, test } from 'vitest';
import { Engine } from '../../src/engine/engine.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { weightsOf } from '../../src/engine/weights.ts';
import { GAMES, makeGame, MORE_BOARDS } from '../../src/games/registry.ts';
import { cellNamed } from '../../src/geometry/board.ts';
import { playOut, playtest } from '../../src/lab/playtest.ts';
import { shareOf } from '../../src/lab/statistics.ts';
import { oracleOf } from '../../src/lab/tables/oracle.ts';
import { probe } from '../../src/lab/tables/probe.ts';
import { tablebaseOf } from '../../src/lab/tables/tablebase.ts';
import { sansOf } from '../../src/notation/plies.ts';
import { pieceCode } from '../../src/rules/core/codes.ts';
import { holds, scattered } from '../arbitrary.ts';
import problems from '../fixtures/problems.json';
import { tableOf } from '../lab/reference-tables.ts';
import { after, gameOf, positionOf } from '../support.ts';

const think = (position, limits = {}) => new Engine(position.rules).think(position, { nodes: 20_000, ...limits });
const bestSan = (position, limits?) => sansOf(position, [think(position, limits).move])[0];

test.each(problems.filter(({ keys }) => keys.length > 0))(
  'it finds the mate in two on $game',
  ({ game, options = [], position: text }) => {
    const position = positionOf([game, ...options].join(' '), text);
    const { mateIn, line } = think(position, { nodes: 200_000 });
    expect(mateIn).toBe(2);
    expect(after(position, sansOf(position, line).join(' ')).isCheckmate).toBe(true);
  },
);

test.each([...GAMES, ...MORE_BOARDS.filter(({ id }) => ['4-6-8', 'torus', '3-3-3-3-4'].includes(id))])(
  'on $id every level gives a legal move, however little it may search',
  (definition) => {
    const game = makeGame(definition);
    const engine = new Engine(game);
    holds(6, scattered(game), (position) => {
      for (const [index, level] of LEVELS.entries()) {
        if (position.moves.length > 0)
          expect(position.moves).toContain(engine.think(position, { level, nodes: 5 ** index }).move);
      }
    });
  },
);

test('a seed and a node limit fix the answer, and another seed varies a weak level', () => {
  for (const start of ['4-6-10', 'jester'].map((id) => positionOf(id))) {
    expect(think(start, { nodes: 3000, seed: 7 })).toEqual(think(start, { nodes: 3000, seed: 7 }));
    expect(think(start, { nodes: 3000 }).nodes).toBeLessThan(3100);
    expect(new Set([1, 2, 3, 4].map((seed) => bestSan(start, { seed, level: LEVELS[0] }))).size).toBeGreaterThan(1);
  }
});

test('values and placement come from the board', () => {
  const value = (id, kind) => weightsOf(gameOf(id)).values[pieceCode({ kind, player: 0 })];
  expect(['N', 'B', 'R', 'Q'].map((kind) => Math.round(value('flat', kind) / 100))).toEqual([3, 4, 5, 10]);
  expect(value('4-6-10', 'R')).toBeGreaterThan(1.5 * value('4-6-10', 'B'));
  expect(value('3-4-5-4', 'R')).toBeLessThan(value('3-4-5-4', 'B'));

  const { board } = gameOf('4-6-10');
  const rookOn = (name) =>
    weightsOf(gameOf('4-6-10')).early[pieceCode({ kind: 'R', player: 0 }) * 62 + cellNamed(board, name)];
  expect(rookOn('a2')).toBeGreaterThan(rookOn('a1'));
});

test('it avoids a repetition when ahead, and seeks one when behind', () => {
  const start = positionOf('flat', 'white: Kg1 Qd1 Ra1 Pf2 Pg2 Ph2; black: Kg8 Nb8 Pf7 Pg7 Pa5 Ph6');
  const first = bestSan(start);
  const circled = after(start, 'Kh1 Kh8 Kg1');
  expect(bestSan(circled)).toBe('Kg8');
  expect(think(after(circled, 'Kg8')).score).toBeGreaterThan(500);
  expect(first).not.toBe('Kh1');
});

describe('against perfect defence', () => {
  const playAgainstTable = (spec, material, text, withTable) => {
    const tablebase = tablebaseOf(tableOf(spec, material).rules);
    const engine = new Engine(tablebase.rules);
    const oracle = withTable ? oracleOf(tablebase) : undefined;
    return playOut(positionOf(spec, text), (position) => [
      position.setup.turn === 0
        ? engine.think(position, { nodes: 8000, oracle }).move
        : probe(tablebase, position).moves[0].move,
    ]);
  };

  test.each([
    ['flat', 'KRvK', 'white: Ka1 Rh1; black: Kd5'],
    ['5-6-6', 'KRBvK', 'white: KX Ra1 Bb1; black: Kj3'],
    ['globe-2', 'KQvK', 'white: Ka1 Qb1; black: Kd5'],
  ])('it mates on %s with %s by search alone', (spec, material, text) => {
    expect(playAgainstTable(spec, material, text, false).end.outcome).toEqual({ winner: 0, reason: 'checkmate' });
  });

  test('given the table, it mates as fast as can be', () => {
    expect(playAgainstTable('4-6-10', 'KNNvK', 'white: Ka1 NY Nf5; black: Ke5', true).rounds).toBe(17);
  });
});

test('in the Jester’s Game it mates either opponent, and stops one from mating the other', () => {
  const win = positionOf('jester', 'yellow: Ki1 Qf2 Rg7; red: Ke9; blue: Kq5');
  expect(win.play(think(win).move).outcome).toEqual({ winner: 0, reason: 'checkmate' });

  const threat = after(positionOf('jester'), 'l1-m3 e8-g7 m8-k7');
  const defended = threat.play(think(threat, { nodes: 60_000 }).move);
  expect(defended.moves.filter((move) => defended.play(move).isCheckmate)).toEqual([]);
});

test('a playtest is repeatable, adds up, and finds a forced win', () => {
  const run = (text?) => playtest(positionOf('5-6-6', text), { games: 3, nodes: 300, seed: 5 });
  const { results, lengths, forcedWin } = run();
  expect([results.white + results.black + results.draw, lengths.length, forcedWin]).toEqual([3, 3, null]);
  expect(run().lengths).toEqual(lengths);
  expect(run('white: Kb1 Rb2 Bc1 Nf3; black: Kj2 Ng2 Ph3').forcedWin).toMatchObject({ winner: 'white', mateIn: 2 });
});

test('Wilson’s interval has its textbook ends', () => {
  expect(shareOf(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
});
