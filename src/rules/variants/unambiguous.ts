import { CELL, destinationOf, originOf } from '../core/codes.ts';
import { keepMoves, type OptionalRule } from '../rule.ts';
import { pieceOn } from '../rules.ts';

const SHARED = -2;

/** For each cell, where the one piece that can go there stands. */
const origins = new Int32Array(CELL + 1);

export const unambiguous: OptionalRule = {
  option: 'choice',
  value: 'unambiguous',
  label: 'Unambiguous',
  heading: 'Aims and secrets',
  brief: 'A piece may go only where no friend can.',
  meaning:
    'A piece may go only where no other of its side can. There is no check or castling, and taking the king wins.',
  ours: 'Having no move is a draw.',
  kings: 'taken',
  filter(_, moves, count) {
    for (let index = 0; index < count; index++) origins[destinationOf(moves[index]!)] = originOf(moves[index]!);
    for (let index = 0; index < count; index++)
      if (origins[destinationOf(moves[index]!)] !== originOf(moves[index]!))
        origins[destinationOf(moves[index]!)] = SHARED;
    return keepMoves(moves, count, (move) => origins[destinationOf(move)] !== SHARED);
  },
  whyNot({ rules, setup, candidates }, from, to) {
    const rival = candidates.find((move) => move.to === to && move.from !== from);
    return rival && `${pieceOn(rules, setup.pieces, rival.from)} can go there too`;
  },
};
