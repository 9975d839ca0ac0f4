import { cyclic } from '../../base/collections.ts';
import { pickFrom, type Random } from '../../base/random.ts';
import { destinationOf, originOf, promotionOf } from '../../rules/core/codes.ts';
import { without } from '../../rules/inspect.ts';
import type { Placement } from '../../rules/pieces.ts';
import type { Material } from '../tables/material.ts';
import { annealed, judged, type Step } from './annealing.ts';
import type { Brief } from './brief.ts';
import { Drafter, draftOf, type Draft } from './drafter.ts';
import type { Examiner, Setting } from './examiner.ts';
import type { Portfolio } from './portfolio.ts';

/** Some steps, of whose finds the best are appraised. */
export type Round = Iterable<Step>;

/** A table's positions, each undefined unless it has just one key. */
export type Settings = Iterator<Setting | undefined, void>;

const READINGS = 500;
const DIAGRAMS_TRIED = 300;
const MOST_KEYS = 12;

/** A search begins from all the material, or from some of it, or from a problem that has been found. */
const PLANS = ['all', 'some', 'all', 'found'] as const;
/** The cost of leaving a piece out. */
const OMISSION_COSTS = { all: 10, some: 2, found: 6 };

/** Rounds that read a table of the whole material, until it has no more. */
export function* readings(examiner: Examiner, settings: Settings): Generator<Round> {
  for (let next = settings.next(); !next.done;) {
    const steps: Step[] = [];
    for (; !next.done && steps.length < READINGS; next = settings.next()) steps.push(judged(examiner, next.value));
    yield steps;
  }
}

/** The table's next problem, unless that is long in coming. */
function nextSeed(settings: Settings): Setting | undefined {
  for (let read = 0; read < READINGS; read++) {
    const { value } = settings.next();
    if (value) return value;
  }
  return undefined;
}

/** A diagram as a draft, unless its key checks, captures or promotes. */
function quietDraft(examiner: Examiner, diagram: Placement, key: number): Draft | undefined {
  const [from, to] = [originOf(key), destinationOf(key)];
  if (diagram.has(to) || promotionOf(key)) return undefined;
  const end = without(diagram, from).set(to, diagram.get(from)!);
  return examiner.lineOf(end, []) && draftOf({ line: [key], end });
}

/**
 * Of many diagrams drawn by chance that have a quiet key, the one with the fewest keys. A strong force nearly always has dozens,
 * and a search that begins so far from soundness seldom gets there.
 */
function* leastCooked(examiner: Examiner, drafter: Drafter, material: Material): Generator<Step, Draft | undefined> {
  const best: { draft?: Draft; keys: number } = { keys: MOST_KEYS };
  for (let tried = 0; tried < DIAGRAMS_TRIED && best.keys > 1; tried++)
    yield () => {
      const diagram = drafter.scattered(material);
      if (!diagram || !examiner.lineOf(diagram, []) || examiner.isShort(diagram)) return undefined;
      const keys = examiner.keysOf(diagram, best.keys - 1);
      const draft =
        keys.length < best.keys ? keys.map((key) => quietDraft(examiner, diagram, key)).find(Boolean) : undefined;
      if (!draft) return undefined;
      best.draft = draft;
      best.keys = keys.length;
      return undefined;
    };
  return best.draft;
}

/** Rounds without end, each one search. Pieces are added to a smaller table's problems, while there are any. */
export function* searches(
  brief: Brief,
  examiner: Examiner,
  portfolio: Portfolio,
  random: Random,
  settings?: Settings,
): Generator<Round> {
  const drafter = new Drafter(brief, examiner, random);

  function* search(plan: (typeof PLANS)[number]): Round {
    const found = plan === 'found' ? pickFrom(portfolio.settings(2 * brief.count), random) : undefined;
    const material = plan === 'some' ? drafter.thinned() : brief.material;
    const seed = found ? undefined : settings && nextSeed(settings);
    const first = found
      ? draftOf(found)
      : ((seed ? undefined : yield* leastCooked(examiner, drafter, material)) ??
        drafter.start(material, seed && draftOf(seed)));
    if (first) yield* annealed(examiner, drafter, first, OMISSION_COSTS[plan], random);
  }

  for (let round = 0; ; round++) {
    const wanted = cyclic(PLANS, round);
    const plan = wanted === 'found' && portfolio.settings(1).length === 0 ? 'some' : wanted;
    yield search(plan === 'some' && (brief.exact || portfolio.poorestClass(brief.count) === 0) ? 'all' : plan);
  }
}
