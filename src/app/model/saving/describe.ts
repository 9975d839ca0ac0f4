import { unique } from '../../../base/collections.ts';
import { capitalised, counted } from '../../../base/words.ts';
import type { Game } from '../../../games/definition.ts';
import { UNTITLED } from '../../../games/designs/design.ts';
import { optionalRulesIn, valueOf } from '../../../games/options.ts';
import { makePieces } from '../../../games/pieces.ts';
import { genreOf } from '../../../lab/solver/stipulation.ts';
import { makeMaterial, materialOf, MOST_PIECES } from '../../../lab/tables/material.ts';
import { UNFINISHED } from '../../../notation/record.ts';
import { UNTITLED_STUDY } from '../../../notation/study/study.ts';
import { turnsOf } from '../../../notation/turns.ts';
import { pieceName } from '../../../rules/rules.ts';
import type { Setup } from '../../../rules/setup.ts';
import type { Designing } from '../designing.ts';
import type { LabScreen } from '../lab-screen.ts';
import type { Match } from '../../../match/match.ts';
import { PERSON } from '../../../match/person.ts';
import { describeControl } from '../../../match/time-control.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import type { Packed } from '../touring.ts';
import type { Contents } from './contents.ts';

// How each kind of document is listed.

type Words = Pick<Contents, 'title' | 'detail'>;

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export const seatName = (seat: number): string => (seat === PERSON ? 'Person' : `Computer ${seat}`);

/** The rules and pieces that are not the usual ones. */
export function describeRules(game: Game): string {
  return joined(
    ...(game.definition.options ?? []).map((option) => {
      const chosen = option.values.find(({ value }) => value === valueOf(game, option))!;
      return chosen !== option.values[0] && `${option.label}: ${chosen.label.toLowerCase()}`;
    }),
    ...optionalRulesIn(game.options).map(({ label }) => label),
    makePieces(game).join(' '),
  );
}

export function describeMatch({ game, record: { tags, start, line, result }, seats, clock }: Match): Words {
  const names = game.players.map((side) => knownValue(tags[capitalised(side)]));
  const players = names.map((name, player) => name ?? seatName(seats[player]!)).join(' v ');
  const event = knownValue(tags['Event']);
  const headings = [names.some(Boolean) && players, event, game.definition.name, players];
  const [title, ...rest] = unique(headings.filter((heading) => typeof heading === 'string'));
  const moves = game.series
    ? counted(turnsOf(start, line).length, 'turn')
    : counted(Math.ceil(line.length / game.players.length), 'move');
  return {
    title: title!,
    detail: joined(
      ...rest,
      describeRules(game),
      clock && describeControl(clock.control),
      result === UNFINISHED ? moves : `${moves}, ${result}`,
    ),
  };
}

export function describeProblem({ game, stipulation, twins, title, posed: isPosed }: LabScreen, draft: Setup): Words {
  return {
    title: title.trim() || `Position on ${game.definition.name}`,
    detail: joined(
      isPosed && `${capitalised(genreOf(stipulation))} in ${stipulation.moves}`,
      twins.length > 0 && counted(twins.length, 'twin'),
      title.trim() && game.definition.name,
      describeRules(game),
      counted(draft.pieces.size, 'piece'),
      // Unnamed problems are told apart by their pieces.
      draft.pieces.size <= MOST_PIECES && game.players.length === 2 && makeMaterial(materialOf(draft.pieces.values())),
    ),
  };
}

export const describeDesign = ({ design, game, bench }: Designing): Words => ({
  title: design.name.trim() || UNTITLED,
  detail: joined(
    `Design on ${game.definition.name}`,
    describeRules(game),
    Object.keys(design.pieces)
      .map((kind) => pieceName(bench, kind))
      .join(', '),
  ),
});

export const describeStudy = ({ title, count }: Packed): Words => ({
  title: title.trim() || UNTITLED_STUDY,
  detail: joined('Study', counted(count, 'chapter')),
});

export const describeBoard = ({ definition, board }: Game): Words => ({
  title: definition.name,
  detail: joined('Imported board', counted(board.cells.length, 'cell')),
});
