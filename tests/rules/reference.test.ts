import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makePosition } from '../../src/notation/position.ts';
import { makeLongMove } from '../../src/notation/write-move.ts';
import { perft } from '../../src/rules/perft.ts';
import { after, longMoves, positionOf } from '../support.ts';

const fixtures = new URL('../fixtures/', import.meta.url);
const fixture = (name) => JSON.parse(readFileSync(new URL(name, fixtures), 'utf8'));

describe.each(Object.entries(fixture('perft.json')))('%s', (game, { start, perft: counts }) => {
  test('starts from its array', () => expect(makePosition(positionOf(game))).toBe(start));
  test('has the expected perft counts', () =>
    expect(counts.map((_, depth) => perft(positionOf(game), depth + 1))).toEqual(counts));
});

test('globe-1 plays as the cylinder does', () => expect(perft(positionOf('globe-1'), 4)).toBe(211_036));

test.each(readdirSync(new URL('moves/', fixtures)))('every position of moves/%s has its listed moves', (file) => {
  for (const { position, moves, has } of fixture(`moves/${file}`)) {
    const parsed = positionOf(file.replace('.json', ''), position);
    expect(longMoves(parsed).join(' '), position).toBe(moves);
    if (has.includes('check')) expect(parsed.isInCheck(), position).toBe(true);
  }
});

test.each(fixture('rare-rules.json'))('$game: $rule', ({ game, position, moves, after: results = {}, wins }) => {
  const parsed = positionOf(game, position);
  expect(longMoves(parsed).join(' ')).toBe(moves);
  for (const [move, result] of Object.entries(results)) expect(makePosition(after(parsed, move))).toBe(result);
  if (wins) {
    const mates = parsed.moves.filter((move) => parsed.play(move).outcome?.winner === parsed.setup.turn);
    expect(
      mates
        .map((move) => makeLongMove(parsed.rules.board, move))
        .toSorted()
        .join(' '),
    ).toBe(wins);
  }
});

// The standard test positions of the Chess Programming Wiki's "Perft Results".
test.each([
  ['start', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', [20, 400, 8902, 197_281, 4_865_609]],
  ['Kiwipete', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -', [48, 2039, 97_862]],
  ['position 3', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', [14, 191, 2812, 43_238]],
  ['position 4', 'r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -', [6, 264, 9467]],
  ['position 5', 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -', [44, 1486, 62_379]],
  ['position 6', 'r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -', [46, 2079, 89_890]],
])('flat perft from %s', (_, fen, counts) => {
  expect(counts.map((_count, depth) => perft(positionOf('flat', fen), depth + 1))).toEqual(counts);
});
