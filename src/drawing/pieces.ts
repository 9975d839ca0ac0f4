import { unique, uniqueBy } from '../base/collections.ts';
import { isStack, type Board } from '../geometry/board.ts';
import type { Path } from '../geometry/lines.ts';
import { shadowCaster } from '../rules/inspect.ts';
import type { Piece, Placement } from '../rules/pieces.ts';
import type { Refusal } from '../rules/refusal.ts';
import { pathOf, type Route } from '../rules/routes.ts';
import type { Rules } from '../rules/rules.ts';
import { gainsOf, isBeyond } from '../rules/tags.ts';
import type { MarkKind } from './marks.ts';
import { DANGER } from './palette.ts';
import type { Figure, Mark, Picture, Trail } from './picture.ts';
import { regionPaints } from './regions.ts';

/** Part of a picture, to be laid over others. */
export type Layer = Partial<Pick<Picture, 'marks' | 'trails' | 'paints' | 'captions'>>;

export function figureOf({ types, players }: Rules, { kind, player, tags }: Piece): Omit<Figure, 'cell'> {
  const { name, look } = types[kind]!;
  return {
    kind,
    name,
    look: typeof look === 'object' ? look[player] : look,
    side: players[player]!,
    ...(tags && { tags }),
  };
}

export const figuresOf = (rules: Rules, pieces: Placement): Figure[] =>
  [...pieces].map(([cell, piece]) => ({ cell, ...figureOf(rules, piece) }));

/** The letters of the moves that pieces have gained, as `+RN`. */
function gainCaptions(pieces: readonly (readonly [number, Piece])[]): Picture['captions'] {
  const gainers = pieces.filter(([, piece]) => gainsOf(piece).length > 0);
  return gainers.length > 0
    ? new Map(gainers.map(([cell, piece]) => [cell, `+${gainsOf(piece).join('')}`]))
    : undefined;
}

/** The pieces with their shadows and tags, under some layers. */
export function compose(rules: Rules, pieces: Placement, ...layers: (Layer | undefined)[]): Picture {
  const shadowed = rules.shadows
    ? rules.board.cells.filter(({ index }) => shadowCaster(rules, pieces, index) !== undefined)
    : [];
  const tagged = [...pieces].filter(([, { tags }]) => tags);
  return {
    board: rules.board,
    figures: figuresOf(rules, pieces),
    marks: [
      ...shadowed.map(({ index }): Mark => ({ cell: index, kind: 'shadow' })),
      ...layers.flatMap((layer) => layer?.marks ?? []),
      // Its wash goes over the last move's, which is always on a piece that has just changed boards.
      ...tagged.filter(([, piece]) => isBeyond(piece)).map(([cell]): Mark => ({ cell, kind: 'beyond' })),
    ],
    trails: layers.flatMap((layer) => layer?.trails ?? []),
    paints: layers.findLast((layer) => layer?.paints)?.paints ?? regionPaints(rules),
    captions: layers.findLast((layer) => layer?.captions)?.captions ?? gainCaptions(tagged),
  };
}

/** A picture with more layers over it. */
export function overlaid(picture: Picture, ...layers: (Layer | undefined)[]): Picture {
  const all = [picture, ...layers];
  const captions = all.flatMap((layer) => [...(layer?.captions ?? [])]);
  return {
    ...picture,
    marks: all.flatMap((layer) => layer?.marks ?? []),
    trails: all.flatMap((layer) => layer?.trails ?? []),
    captions: layers.some((layer) => layer?.captions) ? new Map(captions) : picture.captions,
  };
}

/** Whether a move stays on its level, stays in its column, or leaves both. */
export function moveKind(board: Board, from: number, to: number): Extract<MarkKind, 'target' | 'vertical' | 'total'> {
  const [a, b] = [board.cells[from]!, board.cells[to]!];
  return a.level === b.level ? 'target' : a.file === b.file && a.rank === b.rank ? 'vertical' : 'total';
}

export function targetMarks(
  board: Board,
  pieces: Placement,
  from: number,
  targets: readonly number[],
  colourOf?: (to: number) => string | undefined,
): Mark[] {
  return unique(targets).map((cell): Mark => {
    if (cell !== from && pieces.has(cell)) return { cell, kind: 'capture' };
    const kind = moveKind(board, from, cell);
    return { cell, kind, colour: isStack(board) ? undefined : colourOf?.(cell) };
  });
}

/** The fewest paths that show some routes: none that another continues, and no second legs, which would fill a stack with wires. */
export function outlineOf(board: Board, from: number, routes: readonly Route[]): Path[] {
  const paths = routes
    .filter((route) => moveKind(board, from, route.to) !== 'total')
    .map((route) => pathOf(from, route));
  const continues = (longer: Path, path: Path): boolean =>
    longer.line === path.line &&
    longer.cells.length > path.cells.length &&
    path.cells.every((cell, index) => longer.cells[index] === cell);
  return paths.filter((path) => !paths.some((other) => continues(other, path)));
}

export function arrows(paths: readonly Path[], colour: string): Trail[] {
  return uniqueBy(
    paths.filter(({ cells }) => cells.length > 1),
    ({ cells }) => cells.join(),
  ).map((path) => ({
    ...path,
    colour,
    weight: 'bold',
    end: 'arrow',
  }));
}

/** How far a refused move gets, and what stops it. */
export function refusalLayer({ at, by, path }: Refusal): Layer {
  return {
    trails: path ? [{ ...path, colour: DANGER, weight: 'plain' }] : [],
    marks: [
      ...(by === undefined ? [] : [{ cell: by, kind: 'culprit' } as const]),
      ...(at === undefined || at === by ? [] : [{ cell: at, kind: 'blocked' } as const]),
    ],
  };
}
