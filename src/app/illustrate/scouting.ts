import { unique } from '../../base/collections.ts';
import { counted, listed } from '../../base/words.ts';
import { nameOf } from '../../geometry/board.ts';
import { targetsOf } from '../../lab/scratch.ts';
import { obstacleOn, openRoutes } from '../../rules/inspect.ts';
import type { Position } from '../../rules/position.ts';
import { pieceName, pieceOn, playerName } from '../../rules/rules.ts';
import { blend, INK, RIVAL } from '../../drawing/palette.ts';
import type { Mark, Trail } from '../../drawing/picture.ts';
import { outlineOf, type Layer } from '../../drawing/pieces.ts';
import { insightInto, type Insight } from '../../drawing/pointing.ts';

/** A thin line in the marks' own orange is lost on the wood. */
const ROUTE_COLOUR = blend(RIVAL, INK, 0.35);

/** What a piece could do if it were its turn. */
export interface Scouting extends Layer {
  readonly targets: readonly number[];
  readonly remark: string;
  /** Its route to a cell, or what is in the way. */
  insightAt(cell: number): Insight | undefined;
}

const MOST_VICTIMS_NAMED = 2;
/** With more routes than this, they are only dotted in. */
const MOST_ROUTES_IN_FULL = 8;

export function scoutingOf(position: Position, from: number): Scouting {
  const { rules } = position;
  const { pieces } = position.setup;
  const piece = pieces.get(from)!;
  const targets = targetsOf(position, from);
  const victims = targets.filter((to) => pieces.has(to) && pieces.get(to)!.player !== piece.player);
  // Where a pawn takes is what a newcomer most needs to know, and there may be nothing there yet.
  const watched = rules
    .routes(piece, from)
    .filter((route) => route.captures && !pieces.has(route.to) && !obstacleOn(rules, pieces, from, route))
    .filter(({ to, quiet }) => !quiet && !targets.includes(to));
  const open = openRoutes(rules, pieces, from);
  const paths = outlineOf(
    rules.board,
    from,
    open.filter(({ to }) => targets.includes(to)),
  );
  const weight = paths.length > MOST_ROUTES_IN_FULL ? 'faint' : 'plain';

  const prizes =
    victims.length > MOST_VICTIMS_NAMED
      ? `any of ${victims.length} pieces`
      : listed(
          victims.map((cell) => pieceOn(rules, pieces, cell)),
          'or',
        );
  const deeds =
    targets.length === 0
      ? 'has no move'
      : `could go to ${counted(targets.length, 'cell')}${victims.length > 0 ? `, and take ${prizes}` : ''}`;
  return {
    targets,
    remark: `${playerName(rules, piece.player)}’s ${pieceName(rules, piece.kind)} on ${nameOf(rules.board, from)} ${deeds}.`,
    marks: [
      { cell: from, kind: 'scouted' },
      ...targets.map((cell): Mark => ({ cell, kind: victims.includes(cell) ? 'menaced' : 'reached' })),
      ...unique(watched.map(({ to }) => to)).map((cell): Mark => ({ cell, kind: 'watched' })),
    ],
    trails: paths.map((path): Trail => ({ ...path, colour: ROUTE_COLOUR, weight })),
    insightAt: (cell) =>
      !targets.includes(cell) && open.some(({ to }) => to === cell)
        ? undefined
        : insightInto(rules, pieces, from, cell),
  };
}
