import { InputError } from '../../base/errors.ts';
import { listed, quoted } from '../../base/words.ts';
import type { Game } from '../../games/definition.ts';
import { parseOptions } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import type { Position } from '../../rules/position.ts';
import { seenBy } from '../../rules/synchronous.ts';
import { makeResult } from '../outcome.ts';
import { parsePosition, startPosition } from '../position.ts';
import { UNFINISHED, type GameRecord } from '../record.ts';
import { plainText } from '../tokens.ts';
import { readMoves, type Fault, type Moves } from './read-moves.ts';
import type { GameText } from './split.ts';
import { tokensOf, type Token } from './tokens.ts';

const LARGEST_GAME = 1_000_000;
const MOST_FAULTS_TOLD = 20;

/** Tags that say what the record itself holds. They are matched in any letter case. */
const OWN_TAGS = ['variant', 'options', 'fen', 'position', 'setup', 'result'];

export interface ReadGame {
  /** As much as could be read. Undefined if even the board or the starting position could not. */
  readonly record: GameRecord | undefined;
  readonly end: Position | undefined;
  /** Each names the game, the line, the move and the cause. */
  readonly faults: readonly string[];
}

type Tag = Extract<Token, { kind: 'tag' }>;

/** A fault that leaves nothing to play the moves on. */
class BadTag extends Error {
  readonly at: number;

  constructor(tag: Tag, cause: string) {
    super(cause);
    this.at = tag.at;
  }
}

function reading<T>(tag: Tag | undefined, read: (text: string) => T): T | undefined {
  try {
    return tag && read(tag.text.trim());
  } catch (error) {
    throw error instanceof InputError && tag ? new BadTag(tag, `In the ${tag.name} tag: ${error.message}`) : error;
  }
}

function startFrom(own: ReadonlyMap<string, Tag>): { game: Game; start: Position } {
  const plain = reading(own.get('variant'), (id) => loadGame(id.replace(/^\??$/, 'flat'))) ?? loadGame('flat');
  const game =
    reading(own.get('options'), (options) => loadGame(plain.definition.id, parseOptions([options]))) ?? plain;
  const given = own.get('position') ?? own.get('fen');
  const start = given?.text.trim()
    ? reading(given, (text) => parsePosition(game, text))
    : reading(own.get('variant'), () => startPosition(game));
  return { game, start: start && game.synchronous ? seenBy(start, 0) : (start ?? startPosition(game)) };
}

/** The result that the tag and the moves declare, which must agree with each other and with a mate on the board. */
function resultOf(game: Game, moves: Moves, tag: Tag | undefined, fail: (cause: string) => void): string {
  const tagged = plainText(tag?.text ?? '')
    .replaceAll('½', '1/2')
    .replaceAll(' ', '')
    .replace(/^1\/2$/, '1/2-1/2');
  const results = [undefined, ...game.players.keys()].map((winner) => makeResult(game, { winner }));
  const declared = [moves.result ?? '', tagged].filter((given) => !['', '?', UNFINISHED].includes(given));
  const [result = UNFINISHED, rival = result] = declared.filter((given) => results.includes(given));
  const strange = declared.find((given) => !results.includes(given));
  const actual = moves.end.moves.length === 0 && moves.end.outcome ? makeResult(game, moves.end.outcome) : result;

  if (strange !== undefined) fail(`A result of this game is ${listed(results, 'or')}, not ${quoted(strange)}.`);
  else if (rival !== result) fail(`The Result tag says ${rival}, and the moves end with ${result}.`);
  else if (result !== UNFINISHED && actual !== result)
    fail(`The result is given as ${result}, and on the board it is ${actual}.`);
  return result === UNFINISHED ? actual : result;
}

function readRecord({ text, before, after }: GameText, faults: Fault[]): Omit<ReadGame, 'faults'> {
  const tokens = [...tokensOf(text)];
  const firstMove = tokens.findIndex(({ kind }) => kind === 'move');
  const header = new Set(
    tokens.slice(0, firstMove < 0 ? undefined : firstMove).filter((token) => token.kind === 'tag'),
  );
  const [own, others] = [new Map<string, Tag>(), new Map<string, Tag>()];
  for (const tag of header) {
    const [kept, name] = OWN_TAGS.includes(tag.name.toLowerCase()) ? [own, tag.name.toLowerCase()] : [others, tag.name];
    if (name === '') faults.push({ at: tag.at, cause: `A tag is written [Name "value"], not ${quoted(tag.text)}.` });
    else if ((kept.get(name) ?? tag).text !== tag.text)
      faults.push({ at: tag.at, cause: `The tag ${quoted(tag.name)} is given two different values.` });
    else kept.set(name, tag);
  }

  const { game, start } = startFrom(own);
  const prose = (words: string): Token[] => (words ? [{ kind: 'comment', at: 0, text: words }] : []);
  const moves = readMoves(start, [
    ...prose(before),
    ...tokens.filter((token) => token.kind !== 'tag' || !header.has(token)),
    ...prose(after),
  ]);
  for (const fault of moves.faults) faults.push(fault);

  const [firstNumber] = tokens.filter((token) => token.kind === 'number' || token.kind === 'move');
  if (
    firstNumber?.kind === 'number' &&
    Number.parseInt(firstNumber.text) > 1 &&
    !own.has('fen') &&
    !own.has('position')
  )
    faults.push({
      at: firstNumber.at,
      cause: `The moves begin at number ${Number.parseInt(firstNumber.text)}, and no tag gives the position there.`,
    });
  if (moves.end.chosen !== undefined && moves.faults.length === 0)
    faults.push({ at: text.length, cause: 'The last turn has only one side’s move.' });
  const result = resultOf(game, moves, own.get('result'), (cause) =>
    faults.push({ at: own.get('result')?.at ?? text.length, cause }),
  );

  const tags = Object.fromEntries([...others].map(([name, tag]) => [name, tag.text]));
  const whole = moves.faults.length === 0 || moves.result !== undefined;
  return {
    record: { game, start, tags, comment: moves.comment, line: moves.line, result: whole ? result : UNFINISHED },
    end: moves.end,
  };
}

/** Plays through one game of a file. */
export function readGame(source: GameText): ReadGame {
  const faults: Fault[] = [];
  let read: Omit<ReadGame, 'faults'> = { record: undefined, end: undefined };
  try {
    if (source.text.length > LARGEST_GAME)
      faults.push({ at: 0, cause: `A game has ${LARGEST_GAME / 1e6} MB at most, and this has more.` });
    else read = readRecord(source, faults);
  } catch (error) {
    if (!(error instanceof BadTag)) throw error;
    faults.push({ at: error.at, cause: error.message });
  }

  const told = faults.slice(0, MOST_FAULTS_TOLD).map(({ at, move, cause }) => {
    const line = source.line + source.text.slice(0, at).split('\n').length - 1;
    return `Game ${source.number}, line ${line}${move ? `, move ${move.replace(/\.$/, '')}` : ''}: ${cause}`;
  });
  const untold = faults.length - told.length;
  return { ...read, faults: untold > 0 ? [...told, `Game ${source.number} has ${untold} more faults.`] : told };
}
