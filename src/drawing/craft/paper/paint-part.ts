import { unique } from '../../../base/collections.ts';
import { sidesOf, type Segment } from '../../../geometry/polygon.ts';
import { ROUNDED, tag, type Drawn } from '../../tag.ts';
import type { Blank } from '../blank.ts';
import type { Facing } from '../facing.ts';
import { insetCorners } from '../inset.ts';
import { lineThrough, loopOf, moved, stroked, upended, WHITE, words } from '../pen.ts';
import { boxRound, nameOn, numberOn, type Label } from './labels.ts';
import { LINES, TAB_GREY } from './lines.ts';
import type { NumberedPart, Side } from './pattern.ts';

/** Hatching stops short of the edges, so that a fold can be told from a cut. */
const SELVEDGE = 1;

const paintLabel = ({ text, middle, size, bearing }: Label): Drawn =>
  words(text, [0, 0], size, {
    transform: `${moved(upended(middle))} rotate(${((-180 * bearing) / Math.PI).toFixed(2)})`,
  });

const pathAlong = (lines: readonly Segment[]): string => lines.map((line) => lineThrough(line.map(upended))).join('');

/** One thing to cut out, above the origin. */
export function paintPart(blank: Blank, part: NumberedPart, facing: Facing): Drawn {
  const { leaves, tabs, sides } = part;
  const isPrint = facing.style === 'print';
  const labels = [
    ...leaves.map((leaf) => nameOn(blank, leaf)),
    ...sides.map((side) => numberOn(blank, part, side)),
  ].filter((label) => label !== undefined);

  const beyond = ({ edge }: Side): number => blank.graph.twin(edge)?.cell ?? edge.cell;
  // Two faces that share a fold would fill in each other's dashes.
  const creases = sides.filter((side) => side.isAttached && (side.tab || beyond(side) > side.edge.cell));
  const linesOf = (some: readonly Side[]): Segment[] => some.map(({ line }) => line);
  const cuts = [
    ...linesOf(sides.filter(({ isAttached }) => !isAttached)),
    ...tabs.flatMap(({ outline }) => sidesOf(outline).slice(1)),
  ];

  return tag(
    'g',
    ROUNDED,
    !isPrint && tabs.map(({ outline }) => tag('path', { d: loopOf(outline.map(upended)), fill: TAB_GREY })),
    leaves.map(({ cell, outline }) => {
      const field = unique(insetCorners(outline, Math.min(SELVEDGE, blank.rooms[cell]!.radius / 4)));
      return facing.cover(cell, outline.map(upended), field.map(upended));
    }),
    isPrint && labels.map((label) => tag('path', { d: loopOf(boxRound(label, 0.25).map(upended)), fill: WHITE })),
    isPrint &&
      stroked(pathAlong(linesOf(sides.filter((side) => facing.parts(side.edge.cell, beyond(side))))), LINES.region),
    stroked(pathAlong(linesOf(creases.filter(({ isFold, tab }) => !isFold && (tab || !facing.isRuled)))), LINES.border),
    stroked(pathAlong(linesOf(creases.filter(({ isFold }) => isFold))), LINES.fold),
    stroked(pathAlong(cuts), LINES.cut),
    labels.map(paintLabel),
  );
}
