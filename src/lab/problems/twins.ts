import { attempt, type Attempt } from '../../base/attempt.ts';
import { InputError } from '../../base/errors.ts';
import { listed, quoted } from '../../base/words.ts';
import { fileLetter } from '../../geometry/board.ts';
import { refuseIfLonger } from '../../notation/tokens.ts';
import { refuseFor, whyNoTwins } from '../requirements.ts';
import { checkProblem, type Problem } from '../solver/solutions.ts';
import type { Change } from './changes/change.ts';
import { PIECE_CHANGES } from './changes/of-pieces.ts';
import { TERM_CHANGES } from './changes/of-terms.ts';
import { WHOLE_CHANGES } from './changes/of-the-whole.ts';
import { MOST_TWINS, problemOf, type Diagram } from './diagram.ts';

const CHANGES = { ...PIECE_CHANGES, ...WHOLE_CHANGES, ...TERM_CHANGES };
const LONGEST_TWIN = 1000;
const SHORTEST_NAME = 3;

/** At the start of the first twin, it says that the diagram itself is not to be solved. */
export const ZERO = 'zero';

/** One of the positions that a problem asks to have solved. */
export interface Twin {
  /** "a", "b" and so on. */
  readonly letter: string;
  /** How it differs from the diagram. */
  readonly label: string;
  /** Its place among the twins as they were written, from 1. The diagram has 0. */
  readonly number: number;
  readonly problem: Attempt<Problem>;
}

const wordsOf = (text: string): string[] => text.split(/<?-+>|=+>|[→↔\s,]/).filter(Boolean);

function changeNamed(word: string): [name: string, change: Change] {
  const start = word.toLowerCase();
  const found = Object.entries(CHANGES).find(([name]) => start.length >= SHORTEST_NAME && name.startsWith(start));
  if (found) return found;
  throw new InputError(
    'bad-argument',
    `A twin has no change called ${quoted(word)}. The changes are ${listed(Object.keys(CHANGES))}.`,
  );
}

/** Makes the changes of a twin, such as `move a1 b2 board cylinder`. Throws an `InputError` at one that cannot be made. */
export function twinned(diagram: Diagram, text: string): { diagram: Diagram; label: string } {
  refuseFor(whyNoTwins(diagram.game));
  refuseIfLonger(text, LONGEST_TWIN, 'bad-argument', 'A twin');
  const words = wordsOf(text);
  if (words[0]?.toLowerCase() === ZERO) words.shift();
  if (words.length === 0) throw new InputError('bad-argument', 'A twin needs a change, such as "move a1 b2".');
  const labels: string[] = [];
  let changed = diagram;
  while (words.length > 0) {
    const [name, { example, make }] = changeNamed(words.shift()!);
    const given = words.splice(0, example.length);
    if (given.length < example.length)
      throw new InputError('bad-argument', `A twin’s "${name}" is written as in "${name} ${example.join(' ')}".`);
    const [next, label] = make(changed, ...given);
    changed = next;
    labels.push(label);
  }
  return { diagram: changed, label: labels.filter(Boolean).join(', ') };
}

const hasZeroPosition = ([first = '']: readonly string[]): boolean => wordsOf(first)[0]?.toLowerCase() === ZERO;

function checked(diagram: Diagram): Problem {
  const problem = problemOf(diagram);
  checkProblem(problem);
  return problem;
}

/** The diagram, unless it is a zero position, and then each twin. Every one is made from the diagram. */
export function twinsOf(diagram: Diagram, texts: readonly string[]): Twin[] {
  if (texts.length > MOST_TWINS)
    throw new InputError('too-large', `A problem has ${MOST_TWINS} twins at most, and this has ${texts.length}.`);
  const twins = texts.map((text, index) => {
    const { value, fault } = attempt(() => twinned(diagram, text));
    return {
      label: value?.label ?? quoted(text),
      number: index + 1,
      problem: value ? attempt(() => checked(value.diagram)) : { fault },
    };
  });
  const own = hasZeroPosition(texts) ? [] : [{ label: 'diagram', number: 0, problem: attempt(() => checked(diagram)) }];
  return [...own, ...twins].map((twin, index) => ({ ...twin, letter: fileLetter(index) }));
}
