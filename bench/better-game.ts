import { groupBy } from '../src/base/collections.ts';
import { sum } from '../src/base/numbers.ts';
import type { Game } from '../src/games/definition.ts';
import { antipodalArray } from '../src/games/families/meridians.ts';
import { makeOptions, optionsWorthOffering } from '../src/games/options.ts';
import { isQuiet, openingOf } from '../src/lab/design/opening.ts';
import { pieceFactsOf } from '../src/lab/design/piece-facts.ts';
import { playtest, type Playtest } from '../src/lab/playtest/playtest.ts';
import { USUAL_NODES } from '../src/lab/playtest/self-play.ts';
import { describeShare } from '../src/lab/statistics.ts';
import { controlOf } from '../src/lab/tactics/attackers.ts';
import { parsePosition, startPosition } from '../src/notation/position.ts';
import { isKing, isPawn } from '../src/rules/pieces.ts';
import type { Position } from '../src/rules/position.ts';
import { gameOf, SCALE, type Row } from './support.ts';

// The search for a better game on 4-6-10, over the rival pieces and every symmetrical array of a full army.

const BOARD = '4-6-10';
const TARGET = { lean: 0.05, draws: 0.3, median: 35 };

/** The mirror runs down files a and f, so the king and queen stand on it and the others in pairs. */
const ON_MIRROR = ['X', 'a1', 'f1'];
const FILE_PAIRS = ['bj', 'ci', 'dh', 'eg'];
const PAWNS = Array.from('abcdefghij', (file) => `P${file}2`).join(' ');

/** Each heat has fewer entrants and a stronger engine. None uses the seed of the confirmation. */
const HEATS = [
  { games: 16, nodes: 500, seed: 101, places: 9 },
  { games: 32, nodes: 1000, seed: 102, places: 3 },
  { games: 32, nodes: USUAL_NODES, seed: 103, places: 1 },
];
const ARRAYS_PER_RULES = 3;

interface Entrant {
  readonly game: Game;
  readonly officers: string;
  readonly start: Position;
}

const orderings = <T>(items: readonly T[], length: number): T[][] =>
  length === 0
    ? [[]]
    : items.flatMap((item, index) => orderings(items.toSpliced(index, 1), length - 1).map((rest) => [item, ...rest]));

const ARMIES = orderings(ON_MIRROR, 2).flatMap(([king, queen]) =>
  orderings(FILE_PAIRS, 3).map((pairs) =>
    [
      `K${king} Q${queen}`,
      ...pairs.flatMap((files, index) => Array.from(files, (file) => `${'RBN'[index]}${file}1`)),
    ].join(' '),
  ),
);

const everyChoiceOfPieces = (): Game[] =>
  optionsWorthOffering(gameOf(BOARD))
    .filter(({ describes }) => describes)
    .reduce(
      (specs, { name, values }) => specs.flatMap((spec) => values.map(({ value }) => `${spec} ${name}=${value}`)),
      [BOARD],
    )
    .map(gameOf);

const oneWayMoves = (game: Game): number =>
  sum(game.kinds.filter((kind) => !isPawn({ kind })).map((kind) => pieceFactsOf(game, kind).oneWay));

const undefended = ({ rules, setup: { pieces } }: Position): number =>
  [...pieces].filter(
    ([cell, piece]) => piece.player === 0 && !isKing(piece) && controlOf(rules, pieces, cell).defenders.length === 0,
  ).length;

const describe = ({ score, shares, medianLength }: Playtest): string =>
  `White ${describeShare(score)}, draws ${describeShare(shares['draw']!)}, median ${medianLength}`;

/** How much of each target's room is used, squared so that a near miss of one counts for more than ease in another. */
const misfit = ({ score, shares, medianLength, forcedWin }: Playtest): number =>
  forcedWin
    ? Infinity
    : // A few games say little about the score, so it is given twice its room.
      ((score.value - 0.5) / (2 * TARGET.lean)) ** 2 +
      (shares['draw']!.value / TARGET.draws) ** 2 +
      (TARGET.median / medianLength) ** 4;

export function* search(): Iterable<Row> {
  const choices = everyChoiceOfPieces();
  yield [`${choices.length} choices of pieces, ${ARMIES.length} arrays`, `${choices.length * ARMIES.length} games`];
  const retraceable = choices
    .filter((game) => oneWayMoves(game) === 0)
    .flatMap((game) =>
      ARMIES.map((officers): Entrant => {
        return { game, officers, start: parsePosition(game, antipodalArray(game.board, `${officers} ${PAWNS}`)) };
      }),
    );
  yield ['whose officers can retrace every move', `${retraceable.length}`];
  const quiet = retraceable.filter(({ start }) => isQuiet(openingOf(start)));
  yield ['with no check, capture or loose piece', `${quiet.length}`];
  const sound = quiet.filter(({ start }) => undefended(start) === 0);
  yield ['with every piece defended', `${sound.length}`];

  let field = [...groupBy(sound, ({ game }) => game).values()].flatMap((entrants) =>
    entrants.toSorted((a, b) => b.start.moves.length - a.start.moves.length).slice(0, ARRAYS_PER_RULES),
  );
  for (const { games, nodes, seed, places } of HEATS) {
    yield [`${field.length} play ${games * SCALE} games each`, `at ${nodes} positions a move`];
    const misfits = new Map<Entrant, number>();
    for (const entrant of field) {
      const result = playtest(entrant.start, { games: games * SCALE, nodes, seed });
      misfits.set(entrant, misfit(result));
      yield [`  ${entrant.officers}`, describe(result), makeOptions(entrant.game).join(' ')];
    }
    field = field.toSorted((a, b) => misfits.get(a)! - misfits.get(b)!).slice(0, places);
  }
  yield ['the winner', field[0]!.officers, makeOptions(field[0]!.game).join(' ')];
}

/** Holds the board's first preset to the target. */
export function* confirm(): Iterable<Row> {
  const spec = `${BOARD} preset=${gameOf(BOARD).definition.presets![0]!.value}`;
  const game = gameOf(spec);
  const start = startPosition(game);
  const { checks, captures, loose } = openingOf(start);
  yield [spec, makeOptions(game).join(' ')];
  for (const [fact, count] of Object.entries({
    'checks on the first move': checks!.length,
    'captures on the first move': captures.length,
    'loose pieces': loose!.length,
    'moves that cannot be retraced': oneWayMoves(game),
  }))
    yield [fact, `${count}`, 'none', count === 0];
  const { games, results, score, shares, medianLength, length, forcedWin } = playtest(start, { games: 400 * SCALE });
  const draws = shares['draw']!;
  yield [`${games} games`, Object.entries(results).flat().join(' ')];
  yield ['White’s score', describeShare(score), '45% to 55%', Math.abs(score.value - 0.5) <= TARGET.lean];
  yield ['draws', describeShare(draws), 'under 30%', draws.value < TARGET.draws];
  yield ['median moves', `${medianLength} (${length.low}–${length.high})`, '35 or more', medianLength >= TARGET.median];
  yield ['a quick forced win', forcedWin ? `in ${forcedWin.mateIn}` : 'none found'];
}
