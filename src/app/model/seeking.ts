import { KEY_KINDS } from '../../lab/keys.ts';
import { makeStipulation, parseStipulation, type Stipulation } from '../../lab/solver/stipulation.ts';
import type { Query } from '../../lab/tables/query.ts';
import { readChoice, readWhole, writeChoice, type Params } from '../../base/params.ts';

const SOURCES = ['search', 'table'] as const;
const USUAL_STIPULATION = '#2';
/** With the two kings, that makes a miniature. */
const USUAL_ADDED = 5;
export const MOST_ADDED = 10;
export const MOST_ASKED = 999;

/** What is asked under Find problems. A table is asked about the Lab's own material. */
export interface Seeking {
  readonly source: (typeof SOURCES)[number];
  /** The pieces to compose with, if more than the kings. They are text, since the game's pieces may change. */
  readonly force: string | undefined;
  readonly add: number;
  readonly stipulation: Stipulation;
  /** There is none until the search is begun. */
  readonly seed: number | undefined;
  readonly query: Query;
}

export function readSeeking(params: Params): Seeking {
  return {
    source: readChoice(params, 'source', SOURCES),
    force: params['force'],
    add: readWhole(params, 'add', 0, MOST_ADDED) ?? USUAL_ADDED,
    stipulation: parseStipulation(params['for'] ?? USUAL_STIPULATION),
    seed: readWhole(params, 'seed', 0, 2 ** 32),
    query: {
      mate: readWhole(params, 'mate', 1, MOST_ASKED),
      keys: readWhole(params, 'keys', 1, MOST_ASKED),
      key: params['key'] ? readChoice(params, 'key', KEY_KINDS) : undefined,
    },
  };
}

export const writeSeeking = ({ source, force, add, stipulation, seed, query }: Seeking): Params => ({
  source: writeChoice(source, SOURCES),
  force,
  add: add === USUAL_ADDED ? undefined : `${add}`,
  for: writeChoice(makeStipulation(stipulation), [USUAL_STIPULATION]),
  seed: seed?.toString(),
  mate: query.mate?.toString(),
  keys: query.keys?.toString(),
  key: query.key,
});
