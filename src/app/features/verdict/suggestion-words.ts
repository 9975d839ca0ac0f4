import { capitalised, counted, listed } from '../../../base/words.ts';
import type { Candidate } from '../../../lab/design/candidate.ts';
import { isQuiet } from '../../../lab/design/opening.ts';
import { characterOf, verdictOn } from '../../../lab/design/verdict.ts';
import type { Findings } from '../../../lab/playtest/findings.ts';
import { describeForcedWin } from '../../../lab/playtest/words.ts';

/** These few games can show a bias, but seldom that there is none. */
export function titleOf({ opening, forcedWin }: Candidate, findings: Findings | undefined): string {
  const { headline, balance, traits } = verdictOn(opening, forcedWin?.winner, findings);
  if (balance !== 'unclear') return headline;
  return `${capitalised(characterOf(traits))}${findings ? '; no bias found so far' : ''}`;
}

export function describeCandidate({ opening, forcedWin }: Candidate): string {
  const { checks, captures, loose } = opening;
  const parts = [[checks, 'check'] as const, [captures, 'capture'] as const, [loose, 'loose piece'] as const];
  const absent = parts.flatMap(([names, noun]) => (names ? noun : []));
  const present = parts.flatMap(([names, noun]) => (names?.length ? counted(names.length, noun) : []));
  const start = isQuiet(opening)
    ? `It starts with no ${listed(absent, 'or')}.`
    : `It is the quietest found, but starts with ${listed(present)}.`;
  return forcedWin ? `${start} ${describeForcedWin(forcedWin)}` : start;
}
