import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/base/errors.ts';
import { makeFen } from '../../src/notation/fen.ts';
import { makePosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { positionOf, refusal } from '../support.ts';

test.each([
  ['4-6-10', 'WHITE: kx, rA1, b2\r\nBlack : ♚Y ♞c4\nturn: Black', 'white: KX Ra1 Pb2; black: KY Nc4; turn: black'],
  ['4-6-10', '\uFEFFwhite: k3 Kl3;', 'white: Kl3 Pk3; turn: white'],
  [
    'total',
    'white:Ke1:1 e4:3;black:Ke8:1 Pd4:2;turn:black;ep:e3:3',
    'white: Ke1:1 Pe4:3; black: Ke8:1 Pd4:2; turn: black; ep: e3:3',
  ],
  [
    'flat',
    'white: Ke1 e4; black: Ke8; turn: black; ep: e3; clock: 0; move: 7',
    'white: Ke1 Pe4; black: Ke8; turn: black; move: 7',
  ],
  ['total', '4k3/8/8/8/8/8/8/4K2R w K', 'white: Ke1:1 Rh1:1; black: Ke8:1; turn: white; castling: h1:1'],
  [
    'globe-3',
    'k2rr3/8/8/8/8/8/8/1K6 b k - 3 9',
    'white: Kb1; black: Ka8 Rd8 Re8; turn: black; castling: d8; clock: 3; move: 9',
  ],
  ['flat', 'white Kd4 Sb7 Pe5d5 black Ka1', 'white: Kd4 Nb7 Pd5 Pe5; black: Ka1; turn: white'],
  [
    'flat',
    'Pieces\n Whit kd4 ra2h2\n Blac ka1 b3c3\nBlack to play',
    'white: Kd4 Ra2 Rh2; black: Ka1 Pb3 Pc3; turn: black',
  ],
  ['flat', 'W: Kd4, Sb7 (2). B: Ka1 (1).', 'white: Kd4 Nb7; black: Ka1; turn: white'],
  ['flat', 'wKd4 wBb2 bKa8 bb3 wPe5d5', 'white: Kd4 Bb2 Pd5 Pe5; black: Ka8 Pb3; turn: white'],
  [
    'flat',
    'turn black white Ke1 Ra1h1 black Ke8 castling a1h1',
    'white: Ke1 Ra1 Rh1; black: Ke8; turn: black; castling: a1 h1',
  ],
  ['flat', 'turn: black black: Ke8', 'black: Ke8; turn: black'],
  ['flat S=C', 'white Sb7 Nb6', 'white: Nb6 Sb7; turn: white'],
  ['total', 'white Ke1:1 Pe4:3d4:2', 'white: Ke1:1 Pd4:2 Pe4:3; turn: white'],
  ['jester', 'yellow Ki1 red Kc7 blue Ko7', 'yellow: Ki1; red: Kc7; blue: Ko7; turn: yellow'],
  ['flat', 'k1S4s/48/7K', 'white: Kh1 Nc8; black: Ka8 Nh8; turn: white'],
])('%s reads %j', (game, text, expected) => expect(makePosition(positionOf(game, text))).toBe(expected));

test.each([
  ['4-6-10', 'white: Kz9', 'unknown-cell', 'Unknown cell "z9" in "Kz9"'],
  ['total', 'white: Ke1', 'unknown-cell', 'needs its level, as in e1:1'],
  ['globe-2', 'white: KX', 'unknown-cell', 'No piece can stand on the pole X'],
  [
    '4-6-10',
    'white: KX Ra1; black: Na1',
    'invalid-position',
    'Two pieces stand on a1: a white rook and a black knight',
  ],
  ['4-6-10', 'white: KX Ka3', 'invalid-position', 'White has two kings, on X and a3'],
  ['4-6-10', 'white: Ra1; black: KY', 'invalid-position', 'Black has just moved, but is in check from the rook on a1'],
  ['flat', 'white: Pe8', 'invalid-position', 'it would have promoted there'],
  ['globe-3', 'white: PX', 'invalid-position', 'pawns never go there'],
  ['flat', 'white: Ke1; castling: h1', 'invalid-position', 'White has no rook on h1'],
  ['flat', 'r1k1r3/8/8/8/8/8/8/R1K1R3 w KQkq -', 'invalid-position', 'White has no king on e1'],
  ['flat', 'r1k1r3/8/8/8/8/8/8/R1K1R3 w EAea -', 'unreadable-position', 'Chess960 is not supported'],
  ['flat', 'white: Ke1; ep: e6', 'invalid-position', 'no black pawn can just have stepped past it'],
  ['flat', 'white: Je1', 'unreadable-position', 'Unknown piece "J"'],
  ['flat', 'red: Ke1', 'unreadable-position', 'no part called "red"'],
  ['flat', 'white: Ke1; white: Qd1', 'unreadable-position', 'twice'],
  ['flat', 'white: Ke1; turn: red', 'unreadable-position', 'white or black, not "red"'],
  ['flat', 'white: Ke1; clock: -1', 'unreadable-position', 'The clock must be a whole number'],
  ['flat', 'white Pe5d9', 'unknown-cell', 'Unknown cell "d9" in "Pe5d9"'],
  ['flat', 'white Pe5e5', 'invalid-position', 'Two pieces stand on e5'],
  ['flat', 'white Ke1 neutral Qd4', 'unreadable-position', 'no part called "neutral"'],
  ['flat', 'Ke1', 'unreadable-position', 'begins with a side'],
  ['flat', '8/8/8/8/8/8/8/7 w', 'unreadable-position', 'Rank 1 of the FEN has 7 squares'],
  ['jester', '8/8/8/8/8/8/8/8 w', 'unreadable-position', 'only 8×8 boards'],
  ['flat', ' '.repeat(10_001), 'unreadable-position', '10,000 characters at most'],
])('%s refuses position %#', (game, text, code, message) => {
  expect(refusal(() => positionOf(game, text))).toEqual({ code, message: expect.stringContaining(message) });
});

test('FEN is offered only where it can express the position', () => {
  const fenOf = (game, text) => makeFen(positionOf(game).rules, positionOf(game, text).setup);
  expect(fenOf('globe-2')).toBe('kbnrrnbq/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1');
  expect([fenOf('globe-3', 'white: KX'), fenOf('total', 'white: Ka1:2'), fenOf('4-6-10')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('mangled text gives a result or a one-line refusal', () => {
  const scraps = fc.constantFrom(
    ...'white: black: turn: ep: castling: K R P x X Y a1 k3 e4:2 : ; / 8 - = O-O + \n \u0007 ♘ __proto__:'.split(' '),
    ' ',
  );
  const text = fc.array(scraps, { maxLength: 9 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom('4-6-10', 'globe-2', 'total'), text, fc.boolean(), (game, typed, asMove) => {
      try {
        if (asMove) parseMove(positionOf(game), typed);
        else positionOf(game, typed);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).not.toMatch(/\p{Cc}|undefined/u);
      }
    }),
    { seed: 566, numRuns: 3000 },
  );
});
