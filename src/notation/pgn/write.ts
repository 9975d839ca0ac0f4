import { capitalised } from '../../base/words.ts';
import { makeOptions } from '../../games/options.ts';
import type { Position } from '../../rules/position.ts';
import type { Setup } from '../../rules/setup.ts';
import { makeFen } from '../fen.ts';
import { makePosition, makeSetup, startPosition } from '../position.ts';
import type { GameRecord, MoveLine } from '../record.ts';
import { NEXT_GAME } from './tokens.ts';

const WIDTH = 79;

/** Braces cannot hold a brace, and some lines would seem to start a new game. Such comments go after semicolons. */
function commentWords(comment: string | undefined): string[] {
  const text = comment?.trim().replaceAll(/\r\n?/g, '\n');
  if (!text) return [];
  return /[{}]|^%/m.test(text) || NEXT_GAME.test(text) ? text.split('\n').map((line) => `; ${line}\n`) : [`{${text}}`];
}

function writeLine(words: string[], line: MoveLine, players: number, firstPly: number, numbered: boolean): void {
  let interrupted = true;
  line.forEach(({ move, nags = [], preface, comment, variations = [] }, index) => {
    const ply = firstPly + index;
    const leads = ply % players === 0;
    const number = numbered && (leads || interrupted) ? `${Math.floor(ply / players)}${leads ? '.' : '...'} ` : '';
    const remarks = commentWords(comment);
    for (const word of [...commentWords(preface), `${number}${move.san}`, ...nags.map((nag) => `$${nag}`), ...remarks])
      words.push(word);
    for (const variation of variations) {
      words.push('(');
      writeLine(words, variation, players, ply, numbered);
      words.push(')');
    }
    interrupted = remarks.length + variations.length > 0;
  });
}

function moveWords({ game, start, line, comment }: GameRecord, numbered: boolean): string[] {
  const words = commentWords(comment);
  writeLine(words, line, game.players.length, start.setup.round * game.players.length + start.setup.turn, numbered);
  return words;
}

/** The tree of moves with no numbers and no wrapping, as a link holds it. */
export const makeMoveText = (record: GameRecord): string => moveWords(record, false).join(' ');

function wrapped(words: readonly string[]): string {
  const lines = [''];
  words.forEach((word, index) => {
    const line = lines.pop()!;
    const gap = line === '' || word === ')' || words[index - 1] === '(' ? '' : ' ';
    if (line !== '' && line.length + gap.length + word.length > WIDTH) lines.push(line, word);
    else lines.push(`${line}${gap}${word}`);
    if (word.endsWith('\n')) lines.push(lines.pop()!.slice(0, -1), '');
  });
  return lines.join('\n');
}

export const makeTags = (tags: Readonly<Record<string, string>>): string =>
  Object.entries(tags)
    .map(
      ([name, value]) => `[${name} "${value.replaceAll(/["\\]/g, '\\$&').replaceAll(/[\n\r\u2028\u2029]/g, ' ')}"]\n`,
    )
    .join('');

/** The tags that say which game is played, and from where. */
function boardTags({ game }: Pick<GameRecord, 'game'>, setup: Setup | undefined): Record<string, string> {
  const [options, fen] = [makeOptions(game).join(' '), setup && makeFen(game, setup)];
  return {
    ...(game.definition.id !== 'flat' && { Variant: game.definition.id }),
    ...(options && { Options: options }),
    ...(setup && { SetUp: '1', ...(fen ? { FEN: fen } : { Position: makeSetup(game, setup) }) }),
  };
}

export const isArray = (game: GameRecord['game'], start: Position): boolean =>
  game.definition.array !== undefined && makePosition(start) === makePosition(startPosition(game));

/** The seven tags that every PGN reader expects come first, with one for each player. */
function header(record: Pick<GameRecord, 'game' | 'tags' | 'result'>, setup: Setup | undefined): string {
  const players = Object.fromEntries(record.game.players.map((name) => [capitalised(name), '?']));
  const roster = { Event: '?', Site: '?', Date: '????.??.??', Round: '?', ...players, Result: record.result };
  return makeTags({ ...roster, ...record.tags, ...boardTags(record, setup) });
}

export function makePgn(record: GameRecord): string {
  const { game, start, result } = record;
  return `${header(record, isArray(game, start) ? undefined : start.setup)}\n${wrapped([...moveWords(record, true), result])}\n`;
}

/** A set-up with no moves. It need not be a valid position. */
export const makeSetupPgn = (game: GameRecord['game'], setup: Setup | undefined, tags: GameRecord['tags']): string =>
  `${header({ game, tags, result: '*' }, setup)}\n*\n`;
