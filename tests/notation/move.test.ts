import { expect, test } from 'vitest';
import { parseMove } from '../../src/notation/read-move.ts';
import { makeLongMove, makeSan } from '../../src/notation/write-move.ts';
import { positionOf, refusal } from '../support.ts';

test.each([
  ['4-6-10', 'white: RX Ra2', 'X-a1', 'RXa1'],
  ['4-6-10', 'white: RX Ra2', 'a2-a1', 'Raa1'],
  ['4-6-10', 'white: RX Ra2; black: Na1', 'X-a1', 'RXxa1'],
  ['4-6-10', 'white: Pk3; black: Na3', 'k3-a3', 'kxa3'],
  ['4-6-10', 'white: Pk3 Pb3', 'k3-b4', 'k3-b4'],
  ['flat', 'white: Ra1 Ra5', 'a1-a3', 'R1a3'],
  ['flat', 'white: Qa1 Qa3 Qc1', 'a1-c3', 'Qa1c3'],
  ['flat', 'white: Kg6 Pa7; black: Kg8', 'a7-a8=Q', 'a8=Q#'],
  ['total', 'white: Pe4:1; black: Nd5:3', 'e4:1-d5:3', 'exd5:3'],
  ['total', 'white: Pe4:1 Pe4:4; black: Nd5:3', 'e4:1-d5:3', 'e4:1xd5:3'],
  ['total', 'white: Nb1:1 Nb1:4', 'b1:1-c3:2', 'Nb1:1c3:2'],
  ['cylinder null-move=on', 'white: Rh4', 'h4-h4', 'Rh4'],
])('%s: in "%s", %s is written %s', (game, text, long, san) => {
  const position = positionOf(game, text);
  expect(makeSan(position, parseMove(position, long))).toBe(san);
  expect(makeLongMove(position.rules.board, parseMove(position, san))).toBe(long);
});

const CASTLES = 'white: Ke1 Ra1 Rh1 Pe7 Pb2 Bd2; black: Kg7 Nc3; castling: a1 h1';

test.each([
  ['flat', undefined, 'e2e4 e2-e4 Pe4 E4 e4!? E2E4', 'e2-e4'],
  ['flat', undefined, 'g1f3 Ng1-f3 Nxf3+ nf3 ♘f3 Ngf3', 'g1-f3'],
  ['flat', CASTLES, '0-0 O-O o-o e1g1 e1h1 Kg1', 'e1-g1'],
  ['flat', CASTLES, 'e8=N e8N e7e8n e7-e8=N e8(N)', 'e7-e8=N'],
  ['flat', CASTLES, 'bxc3 bc3', 'b2-c3'],
  ['flat', CASTLES, 'Bxc3 Bc3', 'd2-c3'],
  ['4-6-10', 'white: Ka2 Pk3; black: Ba3', 'kxa3', 'k3-a3'],
  ['4-6-10', 'white: Ka2 Pk3; black: Ba3', 'Kxa3', 'a2-a3'],
  ['4-6-10', 'white: Ra1', 'RX Rx rx a1-X a1x RxX', 'a1-X'],
  ['total', undefined, 'Nb1:1-c3:2 b1:1c3:2 Nc3:2 Nb1c3:2', 'b1:1-c3:2'],
])('%s: in %s, each of "%s" is %s', (game, text, spellings, long) => {
  const position = positionOf(game, text);
  for (const spelling of spellings.split(' '))
    expect(makeLongMove(position.rules.board, parseMove(position, spelling)), spelling).toBe(long);
});

test.each([
  ['flat', undefined, 'hello', 'unreadable-move', '"hello" is not a move'],
  ['flat', undefined, 'Nz9', 'unknown-cell', 'Unknown cell "z9"'],
  ['total', undefined, 'e4', 'unknown-cell', 'needs its level'],
  ['flat', 'white: Ra1 Ra5', 'Ra3', 'ambiguous-move', 'it could be R1a3 or R5a3'],
  ['flat', CASTLES, 'e8', 'ambiguous-move', 'e8=Q, e8=R, e8=B or e8=N'],
  ['flat', CASTLES, 'BXC3', 'ambiguous-move', 'bxc3 or Bxc3'],
  ['flat', undefined, 'Ra3', 'illegal-move', 'the pawn on a2 is in the way'],
  ['flat', undefined, 'e5', 'illegal-move', 'no white pawn can step to e5'],
  ['flat', undefined, 'e7e5', 'illegal-move', "it is White's turn"],
  ['flat', undefined, 'e4=Q', 'illegal-move', 'nothing promotes'],
  ['flat', undefined, 'O-O', 'illegal-move', 'the bishop on f1 is in the way'],
  ['flat', CASTLES, 'O-O-O', 'illegal-move', 'the knight on c3 attacks d1'],
  ['flat', 'white: Ke1 Ne2; black: Re8', 'Nc3', 'illegal-move', 'the king would be in check from the rook on e8'],
  ['4-6-10', undefined, 'O-O', 'illegal-move', 'this game has no castling'],
  ['globe-2', 'white: Kh1; black: Nc2', 'Kd1', 'illegal-move', 'the knight on c2 attacks X'],
  ['total', 'white: Re1:2 Pe4:1', 'Re6:2', 'illegal-move', 'the pawn on e4:1 shadows e4:2'],
  ['jester', 'yellow: Rq5; red: Ji5', 'Rxi5', 'illegal-move', 'only while Blue attacks her too'],
])('%s: in %s, %s is refused', (game, text, move, code, message) => {
  expect(refusal(() => parseMove(positionOf(game, text), move))).toEqual({
    code,
    message: expect.stringContaining(message),
  });
});
