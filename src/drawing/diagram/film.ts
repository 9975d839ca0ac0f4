import { minBy, unique } from '../../base/collections.ts';
import { InputError } from '../../base/errors.ts';
import { clamp, range } from '../../base/numbers.ts';
import { counted } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { nameOf } from '../../geometry/board.ts';
import type { Line, Path } from '../../geometry/lines.ts';
import { positionOfStep } from '../../notation/study/steps.ts';
import type { Chapter } from '../../notation/study/study.ts';
import { openRoutes } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import { pathOf } from '../../rules/routes.ts';
import { durationOf, easeInOut } from '../journeys.ts';
import { lineColour } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { compose, figureOf, overlaid } from '../pieces.ts';
import { checkLayer, journeysOf } from '../play.ts';
import type { Travel } from './paint-plate.ts';
import { mainLineOf, pictureOfStep, turnOfStep } from './steps.ts';

export interface Frame {
  readonly picture: Picture;
  readonly travel?: Travel;
  /** The move, as it is printed. */
  readonly words?: string | undefined;
  /** In milliseconds. */
  readonly delay: number;
}

/** The frames of an animation, which goes on from its last to its first. */
export type Film = readonly Frame[];

const MOST_FILMED_MOVES = 600;
/** In milliseconds. */
const TICK = 40;
const PAUSES = { first: 1200, move: 750, last: 3000 };
const LAP_STEP = 360;
/** The moves of a long game have fewer frames each, so that it has about this many in all. */
const FRAMES = 360;
const MOST_LAP_FRAMES = 200;

/** The main line of a game, with each piece travelling along its route. */
export function filmOfLine(chapter: Chapter): Film {
  const steps = mainLineOf(chapter);
  const moves = steps.length - 1;
  if (moves === 0) throw new InputError('bad-argument', 'There are no moves to animate.');
  if (moves > MOST_FILMED_MOVES)
    throw new InputError(
      'too-large',
      `An animation has ${MOST_FILMED_MOVES} moves at most, not ${counted(moves, 'move')}.`,
    );

  return steps.flatMap((step, index): Frame[] => {
    const still = pictureOfStep(chapter, step);
    const position = positionOfStep(chapter, step);
    const rest = {
      picture: position && index === moves ? overlaid(still, checkLayer(position)) : still,
      words: step.move ?? '',
      delay: index === 0 ? PAUSES.first : index === moves ? PAUSES.last : PAUSES.move,
    };
    const turn = turnOfStep(chapter, step);
    const journeys = turn && journeysOf(turn.before, ...turn.moves);
    if (!journeys?.journeys.length) return [rest];
    const duration = durationOf(journeys.journeys);
    const count = Math.min(Math.round(duration / TICK), Math.floor(FRAMES / moves));
    const travelling = range(count).map((tick) => ({
      ...rest,
      picture: { ...still, trails: [] },
      travel: { ...journeys, share: easeInOut((tick + 1) / (count + 1)) },
      delay: clamp(10 * Math.round(duration / count / 10), TICK, 2 * TICK),
    }));
    return [...travelling, rest];
  });
}

/** Right round one of a piece's closed lines that is clear, or failing that to the end of its longest route and back. */
function lapOf(game: Game, pieces: Placement, from: number, wanted: Line | undefined): Path | undefined {
  const routes = openRoutes(game, pieces, from).filter(
    ({ line, to, quiet }) => quiet && !pieces.has(to) && (!wanted || line === wanted),
  );
  const reached = new Set([from, ...routes.map(({ to }) => to)]);
  const isClear = (cell: number): boolean => reached.has(cell) || cell >= game.board.cells.length;
  const line = unique(routes.map((route) => route.line)).find((one) => one?.closed && one.cells.every(isClear));
  if (line) {
    const start = line.cells.indexOf(from);
    return { line, cells: [...line.cells.slice(start), ...line.cells.slice(0, start + 1)] };
  }
  const out = minBy(
    routes.map((route) => pathOf(from, route)),
    ({ cells }) => -cells.length,
  );
  return out && { ...out, cells: [...out.cells, ...out.cells.toReversed().slice(1)] };
}

/** The piece on a cell, going round and round. */
export function filmOfLap(game: Game, pieces: Placement, from: number, line?: Line): Film {
  const piece = pieces.get(from);
  const path = piece && lapOf(game, pieces, from, line);
  const name = nameOf(game.board, from);
  if (!piece) throw new InputError('bad-argument', `There is no piece on ${name} to make a lap.`);
  if (!path) throw new InputError('bad-argument', `The ${game.types[piece.kind]!.name} on ${name} has nowhere to go.`);
  const picture = compose(game, pieces, { trails: [{ ...path, colour: lineColour(0), weight: 'plain' }] });
  const journeys = [{ figure: { ...figureOf(game, piece), cell: from }, path }];
  const count = Math.min(((path.cells.length - 1) * LAP_STEP) / TICK, MOST_LAP_FRAMES);
  return range(count).map((tick) => ({ picture, travel: { journeys, fallen: [], share: tick / count }, delay: TICK }));
}
