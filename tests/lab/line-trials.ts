import { deepStrictEqual } from 'node:assert';
import { attempt } from '../../src/base/attempt.ts';
import { pickFrom, seeded } from '../../src/base/random.ts';
import { whyNoProofGames, whyNoSolver } from '../../src/lab/duel.ts';
import { LineFinder, unlessHalted } from '../../src/lab/solver/lines/lines.ts';
import { Search } from '../../src/lab/solver/search.ts';
import { parseStipulation } from '../../src/lab/solver/stipulation.ts';
import { makePosition, parsePosition } from '../../src/notation/position.ts';
import { isInCheck } from '../../src/rules/core/attacks.ts';
import { Position } from '../../src/rules/position.ts';
import { randomPosition } from '../reference/trials.ts';

// Seeded problems, each solved with bounds and without.

const MATES = [
  'h#1',
  'h#1.5',
  'h#2',
  'h#2',
  'h#2.5',
  'h#3',
  'hs#2',
  'ser-h#3',
  'ser-h#5',
  'ser-#4',
  'ser-s#3',
  'ser-r#3',
];
const STALEMATES = ['h=1.5', 'h=2', 'h=2.5', 'ser-h=4', 'ser-=3'];
const PROOFS = ['dia1.5', 'dia2', 'dia2.5', 'dia3'];
const LONGEST_GAME = 150;

const pliesOf = ({ series, play, moves }) => (series ? moves + Number(play !== 'direct') : 2 * moves);

/** Plays at random until the goal can be reached, and goes back to where a problem with that ending would begin. */
function beforeTheEnd(position, stipulation, random) {
  const search = new Search(position, Infinity, stipulation.goal);
  const { state } = search;
  const plies = pliesOf(stipulation);
  const past = [];
  while (past.length < LONGEST_GAME) {
    past.push(state.toSetup(1));
    if (past.length >= plies && search.finishers(1).length > 0) break;
    const moves = search.legalMoves();
    if (moves.length === 0) return undefined;
    search.push(pickFrom(moves, random));
  }
  if (past.length === LONGEST_GAME) return undefined;
  if (!stipulation.series) return past.at(-plies);
  const turn = stipulation.play === 'direct' ? state.turn : 1 - state.turn;
  state.load(past.at(-plies));
  return isInCheck(state, 1 - turn) ? undefined : { ...past.at(-plies), turn, enPassant: [] };
}

/** Captures, castlings and promotions are played more often than their share. */
function diagramAfter(position, plies, random) {
  if (plies === 0 || position.moves.length === 0) return position;
  const rare = position.moves.filter((move) =>
    [move.victim, move.castling, move.promotion].some((part) => part !== undefined),
  );
  return diagramAfter(
    position.play(pickFrom(rare.length > 0 && random() < 0.6 ? rare : position.moves, random)),
    plies - 1,
    random,
  );
}

function questOf(game, stipulation, random) {
  for (let tries = 0; tries < 30; tries++) {
    const position = attempt(() => parsePosition(game, randomPosition(game, random))).value;
    if (!position) continue;
    const quest = { start: position, diagram: position, stipulation, seconds: Infinity };
    if (stipulation.goal === 'diagram')
      return { ...quest, diagram: diagramAfter(position, pliesOf(stipulation), random) };
    const setup = beforeTheEnd(position, stipulation, random);
    const start = setup && attempt(() => Position.from(game, setup)).value;
    if (start) return { ...quest, start };
  }
  return undefined;
}

/** The lines that a search finds, unless it needs more than some work. */
function linesOf(moves, effort, search) {
  const lines = new Set();
  const stage = { moves, shortest: false, found: (line) => lines.add(line.join()), report() {} };
  const ended = unlessHalted((halt) => search(stage, (work) => (effort -= work) < 0 && halt()));
  return ended ? [...lines].toSorted() : undefined;
}

/** Throws if the two searches differ. Otherwise it counts in `seen` the goals of the problems that had solutions. */
export function compareSearches(game, spec, seed, effort, seen) {
  const random = seeded(seed);
  const kinds = whyNoSolver(game) ? [PROOFS] : [MATES, MATES, MATES, STALEMATES, PROOFS];
  const text = pickFrom(pickFrom(kinds, random), random);
  const stipulation = parseStipulation(text);
  const quest = !whyNoProofGames(game) && questOf(game, stipulation, random);
  const finder = quest && new LineFinder(quest);
  if (!finder || !finder.hasBounds(stipulation.moves)) return;
  const plain = linesOf(stipulation.moves, effort, (stage, spend) => finder.plainly(stage, spend));
  const bounded = plain && linesOf(stipulation.moves, 4 * effort, (stage, spend) => finder.withBounds(stage, spend));
  if (!bounded) return;
  const problem = { spec, text, start: makePosition(quest.start), diagram: makePosition(quest.diagram) };
  deepStrictEqual({ ...problem, lines: bounded }, { ...problem, lines: plain });
  if (plain.length > 0) seen[stipulation.goal] = (seen[stipulation.goal] ?? 0) + 1;
}
