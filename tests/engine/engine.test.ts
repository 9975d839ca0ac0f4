import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { positionFromTicket, positionTicket } from '../../src/app/workers/ticket.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { Engine } from '../../src/engine/engine.ts';
import { LEVELS } from '../../src/engine/levels.ts';
import { weightsOf } from '../../src/engine/weights.ts';
import { GAMES, makeGame, MORE_BOARDS } from '../../src/games/registry.ts';
import { cellNamed } from '../../src/geometry/board.ts';
import { playtest } from '../../src/lab/playtest/playtest.ts';
import { playOut } from '../../src/lab/playtest/self-play.ts';
import { describePlaytest } from '../../src/lab/playtest/words.ts';
import { shareOf } from '../../src/lab/statistics.ts';
import { oracleOf } from '../../src/lab/tables/oracle.ts';
import { probe } from '../../src/lab/tables/probe.ts';
import { tablebaseOf } from '../../src/lab/tables/tablebase.ts';
import { bestInfo } from '../../src/library/engine.ts';
import { sansOf } from '../../src/notation/plies.ts';
import { parseMove } from '../../src/notation/read-move.ts';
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

describe('a mate in one', () => {
  /** The first positions of seeded random games in which the side to move can mate. */
  function withMates(id, count) {
    const [found, random] = [[], seeded(4610)];
    for (let position = positionOf(id); found.length < count;) {
      const mates = position.moves.some((move) => position.play(move).isCheckmate);
      if (mates) found.push(position);
      position = mates || position.outcome ? positionOf(id) : position.play(pickFrom(position.moves, random));
    }
    return found;
  }
  const isFound = (position, limits) => {
    const { move, mateIn, depth } = think(position, limits);
    return position.play(move).isCheckmate && mateIn === 1 && depth >= 1;
  };

  test('is found among captures that would use any budget', () => {
    const text = readFileSync(new URL('../fixtures/faults/missed-mate-4-6-10.txt', import.meta.url), 'utf8');
    for (const limits of [{ nodes: 1 }, { nodes: 5000 }, { milliseconds: 0 }])
      expect(isFound(positionOf('4-6-10', text), limits)).toBe(true);
  });

  test.each(['3-4-5-4', '4-6-10', 'jester'])('is found on %s at any budget', (id) => {
    for (const [seed, position] of withMates(id, 11).entries())
      expect([1, 100, 5000].filter((nodes) => !isFound(position, { nodes, seed }))).toEqual([]);
  });
});

test('with no budget at all, it still takes a loose queen and not a guarded pawn', () => {
  const position = positionOf('flat', 'white: Kg1 Qd1 Na4; black: Kg8 Qb6 Pd5 Pe6');
  expect([1, 2, 3, 4].map((seed) => bestSan(position, { nodes: 1, seed }))).toEqual(Array(4).fill('Nxb6'));
});

test('it sees a mate in two that begins by giving up a queen, however much she is worth', () => {
  const position = positionOf(
    '4-6-10',
    `white: Kj1 Qh3 Rc1 Ri1 Be1 Bg1 Nd1 Nj3 Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pi2 Pj2;
     black: Ke5 Qa5 Rd5 Rg5 Bb5 Bj5 Ng3 Ni5 Pa3 Pb3 Pc4 Pd4 Pe3 Pf4 Pg4 Ph4 Pi4 Pj4`,
  );
  const among = [parseMove(position, 'cxb3')];
  expect(think(position, { among, level: { depth: 5, blur: 0 } }).mateIn).toBe(-2);
});

describe('in synchronous play', () => {
  const start = positionOf('total turns=synchronous');

  test('it weighs no more pairs of moves than it may, and all of them if it can', () => {
    for (const nodes of [1, 50, 1000]) {
      const weighed = bestInfo(start, { nodes }).nodes;
      expect(weighed).toBeLessThanOrEqual(nodes);
      expect(weighed).toBeGreaterThan(0.9 * nodes);
    }
    expect(bestInfo(positionOf('flat turns=synchronous'), { nodes: 1e6 }).nodes).toBe(
      positionOf('flat turns=synchronous').moves.length ** 2,
    );
  });

  test('it stops widening when its time is up', () => {
    const clock = vi.spyOn(Date, 'now');
    clock.mockImplementation(() => 40 * clock.mock.calls.length);
    const [hurried, unhurried] = [100, 1e6].map((time) => bestInfo(start, { time, nodes: 2000 }).nodes);
    clock.mockRestore();
    expect([hurried, unhurried]).toEqual([64, bestInfo(start, { nodes: 2000 }).nodes]);
  });

  test('it goes for the king on the least budget', () => {
    const position = positionOf('flat turns=synchronous', 'white: Ka1 Nf7 Pa2 Pb2; black: Kh8 Pa7');
    expect(bestInfo(position, { nodes: 1 }).move.to).toBe('h8');
  });

  test('a beginner leaves its king in danger more often than full strength', () => {
    const position = positionOf('flat turns=synchronous', 'white: Kh1 Pa2 Pb2 Pc2; black: Ka8 Rh8');
    const stays = (level) =>
      [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => bestInfo(position, { nodes: 1e4, seed, level }).move.from !== 'h1');
    expect(stays(5)).toEqual([]);
    expect(stays(1)).not.toEqual([]);
  });
});

test('a seed and a node limit fix the answer, and another seed varies a weak level', () => {
  for (const start of ['4-6-10', 'jester'].map((id) => positionOf(id))) {
    const thought = think(start, { nodes: 3000, seed: 7 });
    expect(think(start, { nodes: 3000, seed: 7 })).toEqual(thought);
    expect(thought.nodes).toBeLessThan(3100);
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
    weightsOf(gameOf('4-6-10')).places[pieceCode({ kind: 'R', player: 0 }) * 62 + cellNamed(board, name)];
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

test('it sees a repetition by a pawn that goes up and down, also on another thread', () => {
  const start = positionOf('total', 'white: Ka1:1 Qd1:1 Rh1:1 Pe2:1; black: Kb8:4 Pg7:4');
  const position = after(start, 'e2:1-e2:2 g7:4-g7:3 e2:2-e2:1');
  expect(bestSan(position)).toBe('g7:4');
  expect(bestSan(positionFromTicket(positionTicket(gameOf('total'), position)))).toBe('g7:4');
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

test('a playtest says whose score it gives, whoever moves first', () => {
  const start = positionOf('flat', 'white: Kh1; black: Kg3 Ra8; turn: black');
  const found = playtest(start, { games: 2, nodes: 100 });
  expect([found.results.black, found.score.value]).toEqual([2, 0]);
  expect(describePlaytest(start.rules.players, found)[0]).toMatch(/^White scores 0%/);
});

test('Wilson’s interval has its textbook ends', () => {
  expect(shareOf(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
});
