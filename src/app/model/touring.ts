import { parseOptions } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { parseMove } from '../../notation/read-move.ts';
import type { Move, Position } from '../../rules/position.ts';
import { exploreCodec, type Exploration } from './exploration.ts';
import { readChoice, readItem } from './params.ts';
import type { Codec, Posed } from './posed.ts';
import { globeTour } from './tours/globe.ts';
import { jesterTour } from './tours/jester.ts';
import { solidsTour } from './tours/solids.ts';
import { totalTour } from './tours/total.ts';
import type { Step, Task, Tour } from './tours/tour.ts';
import { readView, writeView } from './view.ts';

export const TOURS: readonly Tour[] = [solidsTour, globeTour, totalTour, jesterTour];

/** One step of a tour. */
export interface Touring extends Posed {
  readonly mode: 'tour';
  readonly tour: Tour;
  readonly step: Step;
}

/** The board as a step first shows it. */
export function explorationOf({ game: id, params = {} }: Step): Exploration {
  const game = loadGame(id, parseOptions([params['options'] ?? '']));
  return exploreCodec.read({ game, view: readView(game.board, params) }, params);
}

export function touringAt(tour: Tour, step: Step = tour.steps[0]!): Touring {
  const { game, view } = explorationOf(step);
  return { mode: 'tour', game, view, tour, step };
}

export function solves(position: Position, puzzle: Task, move: Move): boolean {
  const answer = parseMove(position, puzzle.answer);
  return position.play(answer).isCheckmate ? position.play(move).isCheckmate : move === answer;
}

export const tourCodec: Codec<Touring> = {
  read({ game, view }, params) {
    const id = readChoice(
      params,
      'tour',
      TOURS.map((tour) => tour.id),
    );
    const tour = TOURS.find((candidate) => candidate.id === id)!;
    // Steps are named and not only numbered, so that a link outlives the adding of others.
    const named = tour.steps.find((step) => slugOf(step) === params['step']);
    const touring = touringAt(tour, named ?? readItem(params, 'step', tour.steps));
    const posed = game.board === touring.game.board && Object.values(writeView(game.board, view)).some(Boolean);
    return posed ? { ...touring, view } : touring;
  },
  write: ({ tour, step }) => ({ tour: tour.id, step: slugOf(step) }),
};

const slugOf = ({ title }: Step): string =>
  title
    .toLowerCase()
    .replaceAll('’', '')
    .match(/[a-z\d]+/g)!
    .join('-');
