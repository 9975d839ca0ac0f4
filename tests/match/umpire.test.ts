import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/base/random.ts';
import { runningFor, timesLeft } from '../../src/match/clock.ts';
import { moveTextOf, positionOf } from '../../src/match/match.ts';
import { reduce, takeBackPlace } from '../../src/match/reduce.ts';
import { timed } from '../../src/match/seating.ts';
import { observe, playersToAct } from '../../src/match/seats.ts';
import { matchFromSight, sightOf } from '../../src/match/sight.ts';
import { veilOf } from '../../src/match/veil.ts';
import { makeLongMove } from '../../src/notation/write-move.ts';
import { moveTried, openingsIn } from '../../src/rules/umpire.ts';
import { gameOf, refusal } from '../support.ts';
import { acting, actionOf, matchIn, randomGame, saying } from './playing.ts';

const FLAT = 'flat sight=kriegspiel';

const lastCall = (match, viewer?) => veilOf(match, viewer).calls.at(-1);
const openings = (match) => openingsIn(match.game, veilOf(match, playersToAct(match)[0]));
const tries = (match) => openings(match).tries.map((attempt) => makeLongMove(match.game.board, attempt));

describe('the umpire', () => {
  test('refuses a try, which the record keeps with the move that follows', () => {
    const refused = saying(matchIn(FLAT), 'e2-e4 e7-e5 e4-e5');
    expect([playersToAct(refused), lastCall(refused, 1)]).toEqual([[0], { type: 'no', player: 0 }]);
    expect(moveTextOf(saying(refused, 'any g1-f3').record)).toBe('e4 e5 Nf3 {[%try e4-e5 any]}');
  });

  test('does not hear a try that its player knows to be impossible', () => {
    const match = saying(matchIn(FLAT), 'e2-e4 e7-e5 e4-e5 any');
    for (const word of ['e4-e5', 'a1-a3', 'e5-e4', 'e1-g1', 'e4-d5', 'any']) expect(saying(match, word)).toBe(match);
  });

  test('holds a player to one pawn’s try after a yes', () => {
    const asked = saying(matchIn(FLAT), 'e2-e4 d7-d5 any');
    expect(lastCall(asked)).toEqual({ type: 'any', player: 0, answer: true });
    expect(saying(asked, 'g1-f3')).toBe(asked);
    expect(tries(saying(asked, 'e4-f5'))).toContain('g1-f3');
  });

  test.each([
    ['on the file', FLAT, 'white: Ka1 Rb2; black: Ke8', 'b2-e2'],
    ['on the rank', FLAT, 'white: Ka1 Rb2; black: Ke8', 'b2-b8'],
    ['on the long diagonal', FLAT, 'white: Ka1 Bd3; black: Ke8', 'd3-b5'],
    ['on the short diagonal', FLAT, 'white: Ka1 Pf6; black: Ke8', 'f6-f7'],
    ['by a knight,on the file', FLAT, 'white: Ka1 Re1 Ne4; black: Ke8', 'e4-d6'],
    ['by a leap', `${FLAT} N=C`, 'white: Ka1 Nc2; black: Ke8', 'c2-d5'],
    ['along a rook’s line', 'cylinder sight=kriegspiel', 'white: Ka1 Qb2; black: Ke8', 'b2-b8'],
    ['along a bishop’s line', 'cylinder sight=kriegspiel', 'white: Ka1 Pf6; black: Ke8', 'f6-f7'],
    ['by a leap', 'cylinder sight=kriegspiel', 'white: Ka1 Ne4; black: Ke8', 'e4-d6'],
  ])('calls a check %s in %s', (checks, spec, position, move) => {
    expect(lastCall(saying(matchIn(spec, position), move)).checks.join()).toBe(checks);
  });

  test('gives the cell of a pawn taken in passing, and tells only its owner what it was', () => {
    const match = saying(matchIn(FLAT, 'white: Ka1 Pe5; black: Ke8 Pd7; turn: black'), 'd7-d5 e5-d6');
    const heard = { type: 'moved', player: 0, checks: [], capture: match.game.board.find('d5').index };
    expect([lastCall(match), lastCall(match, 1)]).toEqual([heard, { ...heard, lost: 'P' }]);
  });

  test.each([
    'flat',
    '4-6-10',
    'total',
    'globe-2 null-move=on',
    'flat N=pR B=gQ',
    'flat kamikaze=on',
    'flat aim=losing',
    'flat turns=progressive must-check=on',
  ])('on %s, lets every legal move be tried', (spec) => {
    for (const match of randomGame(matchIn(`${spec} sight=kriegspiel`), seeded(49), 40)) {
      if (match.questions.length > 0) continue;
      const position = positionOf(match);
      const reached = new Set(openings(match).tries.map((attempt) => moveTried(position, attempt)));
      expect(position.moves.filter((move) => !reached.has(move))).toEqual([]);
    }
  });

  test.each([
    ['flat turns=synchronous', 'an umpire hears one player at a time'],
    ['flat choice=ambiguous', 'nobody can pick among moves that they may not see'],
    ['jester', 'is for two players'],
  ])('has no place in %s', (spec, reason) => {
    expect(refusal(() => gameOf(`${spec} sight=kriegspiel`)).message).toContain(reason);
  });
});

describe('a secret game', () => {
  const match = saying(matchIn(FLAT, undefined, [0, 2]), 'e2-e4 d7-d5');

  test('cannot be left, looked into, or moved in but by a try', () => {
    for (const event of [
      { type: 'go', to: [1] },
      { type: 'take-back' },
      { type: 'delete' },
      { type: 'seat', player: 1, seat: 0 },
      { type: 'seat', player: 0, seat: 1 },
      { type: 'review', review: {} },
      { type: 'analyse', on: true },
      { type: 'act', player: 0, action: { type: 'move', code: positionOf(match).moves[0].code } },
    ])
      expect(sightOf(reduce(match, event), 0)).toEqual(sightOf(match, 0));
    expect([takeBackPlace(match), reduce(match, { type: 'analyse', on: true }).analysing]).toEqual([undefined, false]);
  });

  test('gives a seat no position but the start', () => {
    expect(observe(match, 1)).toMatchObject({ position: match.record.start, recorded: undefined });
  });

  test('is revealed at its end', () => {
    const mated = saying(match, 'e4-d5 d8-d5 d1-g4 d5-a5 g4-c8');
    const { veil, moves, result } = sightOf(mated, undefined);
    expect([veil, result, moves.map(({ san }) => san).join(' ')]).toEqual([
      undefined,
      '1-0',
      'e4 d5 exd5 Qxd5 Qg4 Qa5 Qxc8#',
    ]);
  });
});

describe('a sight', () => {
  const asSent = (sight) => JSON.parse(JSON.stringify(sight));

  test.each([
    [FLAT, 'e2-e4 e7-e5 e4-e5'],
    ['flat choice=ambiguous', 'e4 e5 f3'],
  ])('of %s is plain JSON, and gives the turn and the clocks', (spec, words) => {
    const start = timed(matchIn(spec), { base: 60, increment: 0 });
    const match = words.split(' ').reduce((now, word, step) => acting(now, actionOf(now, word), 1000 * step), start);
    const sight = sightOf(match, 1);
    expect(asSent(sight)).toStrictEqual(sight);
    const seen = matchFromSight(matchIn(spec), asSent(sight), 5);
    for (const fact of [playersToAct, timesLeft, runningFor]) expect(fact(seen)).toEqual(fact(match));
  });

  test('keeps the positions of the moves that were known', () => {
    const match = saying(matchIn('flat choice=ambiguous'), 'e4');
    const earlier = matchFromSight(matchIn('flat choice=ambiguous'), asSent(sightOf(match, 0)));
    const later = matchFromSight(earlier, asSent(sightOf(saying(match, 'e5'), 0)));
    expect(positionOf(later).previous).toBe(positionOf(earlier));
  });
});
