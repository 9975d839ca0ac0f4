import { isResisted, type Stipulation } from '../solver/stipulation.ts';
import type { Composition } from './appraisal.ts';
import type { Brief } from './brief.ts';

/** The key and then each variation, or the one line where nobody resists. */
export function writeLines({ lines }: Pick<Composition, 'lines'>, stipulation: Stipulation): string[] {
  const [first] = lines;
  if (!isResisted(stipulation)) return [first!.join(' ')];
  const numbered = (san: string, ply: number): string => (ply % 2 === 1 ? `${(ply + 3) / 2}.${san}` : san);
  return [
    `1.${first![0]}!`,
    ...lines.flatMap(([, ...play]) => (play.length > 0 ? `1…${play.map(numbered).join(' ')}` : [])),
  ];
}

/** What to say if there are fewer problems than were wanted. */
export function describeLack(found: number, { count }: Pick<Brief, 'count'>): string | undefined {
  if (found >= count) return undefined;
  const tally =
    found === 0 ? 'No sound problem was found.' : `Only ${found} of ${count} ${found === 1 ? 'was' : 'were'} found.`;
  return `${tally} Too strong a force is always cooked, and too weak a one cannot do it: try other pieces, or let some be added.`;
}
