import { counted } from '../../base/words.ts';
import { numberBefore } from '../problems/sheet.ts';
import { isResisted, type Stipulation } from '../solver/stipulation.ts';
import type { Composition } from './appraisal.ts';
import type { Brief } from './brief.ts';
import type { Composing } from './compose.ts';
import type { Survey } from './survey.ts';

/** A survey of fewer diagrams shows nothing. */
const LEAST_SURVEYED = 10;
const NEARLY_ALL = 0.9;

/** The key and then each variation, or the one line where nobody resists. */
export function writeLines({ lines }: Pick<Composition, 'lines'>, stipulation: Stipulation): string[] {
  const numbered = lines.map((line) =>
    line.map((san, ply) => `${numberBefore(ply, stipulation, stipulation.moves)}${san}`),
  );
  const [first] = numbered as [string[]];
  if (!isResisted(stipulation)) return [first.join(' ')];
  return [`${first[0]}!`, ...numbered.flatMap(([, ...play]) => (play.length > 0 ? `  1… ${play.join(' ')}` : []))];
}

const sizeOf = ({ none, one, excess }: Survey): number => none + one + excess;

/** What a survey shows of a force that is too strong, if it is. */
export function describeExcess(survey: Survey | undefined): string | undefined {
  if (!survey || sizeOf(survey) < LEAST_SURVEYED || survey.excess < NEARLY_ALL * sizeOf(survey)) return undefined;
  const most = survey.excess === sizeOf(survey) ? 'all' : survey.excess;
  return `The force is too strong for this board: of ${sizeOf(survey)} positions drawn by chance, ${most} are cooked or solved too soon. Try weaker pieces, or more defenders.`;
}

function describeCause({ share, survey, isExhausted }: Composing, { add, seconds }: Brief): string {
  if (share < 1) return 'The search was stopped.';
  if (isExhausted) return 'The table of these pieces has no more. Try others, or let some be added.';
  return add === 0 && survey && sizeOf(survey) >= LEAST_SURVEYED && survey.none === sizeOf(survey)
    ? `None of ${survey.none} positions drawn by chance has a solution, so such problems are rare at best. Search again, or let pieces be added.`
    : `The time ran out after ${counted(seconds, 'second')}. Search again, or ask for a shorter problem.`;
}

/** What to say at the end, if there are fewer problems than were wanted. */
export function describeLack(composed: Composing, brief: Brief): string | undefined {
  const [found, { count }] = [composed.problems.length, brief];
  if (found >= count) return undefined;
  const tally =
    found === 0 ? 'No sound problem was found.' : `Only ${found} of ${count} ${found === 1 ? 'was' : 'were'} found.`;
  return `${tally} ${describeExcess(composed.survey) ?? describeCause(composed, brief)}`;
}
