import { deepStrictEqual, ok } from 'node:assert';
import { attempt } from '../../src/base/attempt.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { makeFen } from '../../src/notation/fen.ts';
import { readGame } from '../../src/notation/pgn/read.ts';
import { splitGames } from '../../src/notation/pgn/split.ts';
import { makePgn } from '../../src/notation/pgn/write.ts';
import { makePosition, parsePosition, startPosition } from '../../src/notation/position.ts';
import { parseMove } from '../../src/notation/read-move.ts';
import { newRecord } from '../../src/notation/record.ts';
import { makeSan } from '../../src/notation/write-move.ts';
import { veilAt } from '../../src/rules/calls.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { HashedState } from '../../src/rules/core/hashing.ts';
import { State } from '../../src/rules/core/state.ts';
import { whyIllegal } from '../../src/rules/illegal.ts';
import { isSameTry, openingsIn } from '../../src/rules/umpire.ts';
import { passingGame } from '../reference/trials.ts';

// What must hold in any game, whatever its board, pieces and rules. It needs no second implementation of them.

const codesOf = ({ moves }) => moves.map(({ code }) => code).toSorted();
const hashOf = ({ low, high }) => [low, high];

function checkText(position) {
  for (const text of [makePosition(position), makeFen(position.rules, position.setup)].filter(Boolean)) {
    const read = parsePosition(position.rules, text);
    deepStrictEqual(makePosition(read), makePosition(position));
    deepStrictEqual(codesOf(read), codesOf(position));
  }
}

function checkUnmaking({ rules, setup }, { code }) {
  const hashed = new HashedState(new State(compile(rules)).load(setup));
  const before = [hashed.state.toSetup(1), hashOf(hashed)];
  hashed.make(code);
  deepStrictEqual(hashOf(hashed), hashOf(new HashedState(new State(compile(rules)).load(hashed.state.toSetup(1)))));
  hashed.unmake(code);
  deepStrictEqual([hashed.state.toSetup(1), hashOf(hashed)], before);
}

function checkRefusal(position, random) {
  const { rules, setup, moves } = position;
  const from = pickFrom(moves, random).from;
  const to = pickFrom(rules.routes(setup.pieces.get(from), from), random)?.to ?? from;
  if (!moves.some((move) => move.from === from && move.to === to)) ok(whyIllegal(position, from, to).reason);
}

function checkTries(position) {
  const { tries } = openingsIn(position.rules, veilAt(position, [], position.setup.turn));
  for (const move of position.moves)
    ok(tries.some((one) => isSameTry(one, move.exchange ? { ...move, promotion: one.promotion } : move)));
}

/** Pawns and captures are played more often than their share, since that is where rules meet. */
function choose({ moves }, random) {
  const liked = [(move) => move.castling, (move) => move.victim !== undefined, (move) => move.piece.kind === 'P']
    .map((isLiked) => moves.filter(isLiked))
    .find((some) => some.length > 0 && random() < 0.45);
  return pickFrom(liked ?? moves, random);
}

/** Plays a random game, and throws at the first fault. Returns its length, which is 0 if the game is refused. */
export function playChecked(spec, seed, plies) {
  const random = seeded(seed);
  const start = attempt(() => startPosition(passingGame(spec))).value;
  if (!start) return 0;
  const [game, line] = [start.rules, []];
  let position = start;
  try {
    while (position.hasMove && (line.length < plies || position.chosen !== undefined)) {
      const move = choose(position, random);
      const san = makeSan(position, move);
      deepStrictEqual(parseMove(position, san), move);
      if (position.chosen === undefined) checkText(position);
      if (!game.traits.simultaneous) checkUnmaking(position, move);
      if (game.umpire) checkTries(position);
      checkRefusal(position, random);
      line.push({ move: { code: move.code, san } });
      position = position.play(move);
    }
    const { faults, end } = readGame(splitGames(makePgn({ ...newRecord(game, start), line }))[0]);
    deepStrictEqual([faults, makePosition(end)], [[], makePosition(position)]);
  } catch (cause) {
    throw new Error(`${spec}, seed ${seed}, after ${line.at(-1)?.move.san}: ${makePosition(position)}`, { cause });
  }
  return line.length;
}
