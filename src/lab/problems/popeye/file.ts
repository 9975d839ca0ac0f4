import { attempt, type Attempt } from '../../../base/attempt.ts';
import { InputError } from '../../../base/errors.ts';
import { quoted } from '../../../base/words.ts';
import { textOf } from '../../../notation/file-text.ts';
import { refuseIfLonger } from '../../../notation/tokens.ts';
import { twinsOf } from '../twins.ts';
import { ProblemReader } from './reader.ts';
import { translated, type PopeyeProblem } from './translate.ts';
import { BOUNDARIES, COMMANDS, FOREIGN_BEGINNINGS } from './vocabulary.ts';
import { nameFor, unreadable, Words } from './words.ts';

const LONGEST_FILE = 1_000_000;
const WITH_PROSE = ['remark', 'author', 'origin', 'title', 'award'];

function refuseIfForeign(text: string): void {
  const [, word] = /^[^\S\n]*((?:anf|deb)\w*)/im.exec(text) ?? [];
  const name = nameFor(word, Object.keys(FOREIGN_BEGINNINGS));
  if (name)
    throw new InputError(
      'unsupported',
      `This Popeye file is in ${FOREIGN_BEGINNINGS[name]}, and only English is read.`,
    );
}

/** Passes over words until one of some commands, which it takes. Prose is not mistaken for them. */
function skipTo(words: Words, commands: readonly string[]): string | undefined {
  for (let word = words.take(); word !== undefined; word = words.take()) {
    const command = nameFor(word, commands);
    if (command) return command;
    if (word.toLowerCase() !== 'rem' && nameFor(word, WITH_PROSE)) words.restOfLine();
  }
  return undefined;
}

function readProblem(words: Words, number: number): Attempt<PopeyeProblem> {
  const reader = new ProblemReader(words);
  const first = words.line;
  const { fault } = attempt(() => reader.read());
  if (fault) return { fault: `Problem ${number}, line ${words.line}: ${fault}` };
  const whole = attempt(() => {
    const problem = translated(reader);
    for (const { letter, problem: made } of twinsOf(problem.diagram, problem.twins))
      if (made.fault) unreadable(`${problem.twins.length > 0 ? `In twin ${letter}: ` : ''}${made.fault}`);
    return problem;
  });
  return whole.value ? whole : { fault: `Problem ${number}, from line ${first}: ${whole.fault}` };
}

/**
 * Each problem of a Popeye input file in English, or why it is refused. Throws an `InputError` if the file is not one.
 * What stands outside BeginProblem and EndProblem is no part of it.
 */
export function readPopeye(file: string | Uint8Array): Attempt<PopeyeProblem>[] {
  const text = textOf(file, 'unreadable-position');
  refuseIfLonger(text, LONGEST_FILE, 'too-large', 'A Popeye file');
  const words = new Words(text);
  // A problem that is passed round in a letter often lacks the first line.
  const opening = words.peek() ?? '';
  const isBare = nameFor(opening, COMMANDS) !== undefined && !/^[^\S\n]*beg\w*(?!\S)/im.test(text);
  if (!isBare && !skipTo(words, ['beginproblem'])) {
    refuseIfForeign(text);
    unreadable(`A Popeye file starts with BeginProblem, ${opening ? `not ${quoted(opening)}` : 'and this is empty'}.`);
  }
  const problems: Attempt<PopeyeProblem>[] = [];
  for (let goesOn = true; goesOn;) {
    if (words.peek() !== undefined && !nameFor(words.peek(), ['endproblem', 'nextproblem']))
      problems.push(readProblem(words, problems.length + 1));
    const ending = skipTo(words, BOUNDARIES);
    goesOn = (ending === 'endproblem' ? skipTo(words, ['beginproblem']) : ending) !== undefined;
  }
  return problems.length > 0 ? problems : unreadable('This Popeye file has no problem in it.');
}
