import { oncePer } from '../../base/collections.ts';
import { clamp, mean, range, sum } from '../../base/numbers.ts';
import { pieceCode } from '../../rules/core/codes.ts';
import { isKing, isPawn, type Piece } from '../../rules/pieces.ts';
import type { Rules } from '../../rules/rules.ts';
import { distancesFrom } from '../terrain.ts';
import { chanceOf, valuesOf } from '../values.ts';

/** The values at which a rider counts as wholly light, heavy and giant. */
const RIDER_VALUES: readonly number[] = [350, 520, 1000];
/** A piece that loses this share of its reach to a crowd is wholly a rider. */
const RIDER_LOSS = 0.3;

/** What the routes say of a piece other than a pawn or a royal king. */
export interface Officer {
  readonly piece: number;
  readonly value: number;
  /** How much it is a leaper, and a light, heavy and giant rider. These add up to 1, and stand in for its name. */
  readonly natures: readonly number[];
  /** The cells that it can get to from its best, and the share of the board that they leave out. */
  readonly domain: readonly number[];
  readonly bound: number;
  /** How many cells it reaches on a crowded board. */
  readonly usualReach: number;
  /** By cell: how much better than its others that is, for where it leads. */
  readonly outlooks: readonly number[];
}

/** Shares a number between the two knots that it lies between. */
export function blend(knots: readonly number[], at: number): number[] {
  const held = clamp(at, knots[0]!, knots.at(-1)!);
  return knots.map((knot, index) => {
    const other = knots[index + (held < knot ? -1 : 1)] ?? Infinity;
    return Math.max(0, 1 - Math.abs((held - knot) / (other - knot)));
  });
}

/** The chance of getting from each cell to each other. */
function chancesOf(rules: Rules, piece: Piece): Map<number, number>[] {
  return rules.board.cells.map(({ index: from }) => {
    const chances = new Map<number, number>();
    for (const route of rules.routes(piece, from))
      if (route.quiet && route.to !== from)
        chances.set(route.to, 1 - (1 - (chances.get(route.to) ?? 0)) * (1 - chanceOf(route)));
    return chances;
  });
}

function officerOf(rules: Rules, piece: Piece): Officer {
  const value = valuesOf(rules)[pieceCode(piece)]!;
  const chances = chancesOf(rules, piece);
  const links = chances.map((targets) => [...targets.keys()]);
  const reaches = chances.map((targets) => sum([...targets.values()]));
  const usualReach = mean(reaches) || 1;
  // A cell is as good as the cells that it leads to, and not only their number.
  const outlooks = chances.map((targets) =>
    sum([...targets].map(([to, chance]) => chance * Math.sqrt(reaches[to]! / usualReach))),
  );
  const usualOutlook = mean(outlooks) || 1;
  const riding = clamp((1 - usualReach / mean(links.map(({ length }) => length))) / RIDER_LOSS, 0, 1);
  const domain = [...distancesFrom([reaches.indexOf(Math.max(...reaches))], links).keys()];
  return {
    piece: pieceCode(piece),
    value,
    natures: [1 - riding, ...blend(RIDER_VALUES, value).map((share) => riding * share)],
    domain,
    bound: 1 - domain.length / links.length,
    usualReach,
    outlooks: outlooks.map((outlook) => outlook / usualOutlook - 1),
  };
}

export const officersOf: (rules: Rules) => readonly Officer[] = oncePer((rules) =>
  Object.values(rules.types)
    .filter((type) => !isPawn(type) && (!isKing(type) || rules.kings === 'common'))
    .flatMap(({ kind, sided }) => {
      const first = officerOf(rules, { kind, player: 0 });
      return range(rules.players.length).map((player) =>
        sided && player > 0 ? officerOf(rules, { kind, player }) : { ...first, piece: pieceCode({ kind, player }) },
      );
    }),
);
