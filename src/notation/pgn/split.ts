import { InputError } from '../../rules/errors.ts';
import { plainLines } from '../decode.ts';
import { plainText } from '../tokens.ts';
import { Lexer, type Token } from './tokens.ts';

export const LARGEST_FILE = 50_000_000;

/** One game of a file, found but not yet played through. */
export interface GameText {
  /** Its place in the file, and the line that it starts on, both from 1. */
  readonly number: number;
  readonly line: number;
  readonly text: string;
  /** Words round it that are no part of any game. */
  readonly before: string;
  readonly after: string;
  readonly tags: Readonly<Record<string, string>>;
}

export function refuseLargeFile(bytes: number): void {
  if (bytes > LARGEST_FILE)
    throw new InputError('too-large', `A file has ${LARGEST_FILE / 1e6} MB at most, and this has more.`);
}

const MOVE = String.raw`(?:[KQRBNJP]?(?:[a-z]?\d{0,2}(?::\d)?|[XY])[-x]?(?:[a-z]\d{1,2}(?::\d)?|(?<=\S)[XY])(?:=?[QRBNqrbn])?|[O0]-[O0](?:-[O0])?)(?![A-Za-z\d])`;
/** How the first line of a game begins. Any other line between games is prose. */
const OPENING = new RegExp(
  String.raw`^(?:\[\s*[\w-]+\s*["“]|[{;]|\*\s*$|1\s*\.+\s*(?:$|\{|\S*\d)|(?:\d+[.…\s]*)?${MOVE})`,
);

interface Draft {
  readonly start: number;
  readonly before: string;
  readonly tags: Map<string, string>;
  end: number;
  after: string;
  hasMoves: boolean;
  finished: boolean;
  depth: number;
}

/** Games need no results or tags between them: a tag after moves, a tag said twice, or a fresh "1." after a blank line begins another. */
function beginsAnother(text: string, game: Draft, token: Token): boolean {
  if (token.kind === 'tag')
    return token.name !== '' && (game.hasMoves || game.finished || (token.name === 'Event' && game.tags.has('Event')));
  if (game.finished) return token.kind === 'move' || token.kind === 'number' || token.kind === 'result';
  return (
    token.kind === 'number' &&
    /^1\.?$/.test(token.text) &&
    game.hasMoves &&
    game.depth === 0 &&
    /\n\s*\n/.test(text.slice(game.end, token.at)) &&
    /\d/.test(text.slice(game.start, game.end))
  );
}

/** Finds the games of a file, and their tags. Throws an `InputError` if it is too large or has none. */
export function splitGames(file: string): GameText[] {
  refuseLargeFile(file.length);
  const text = plainLines(file);
  const lexer = new Lexer(text);
  const games: Draft[] = [];
  let prose: string[] = [];

  while (lexer.skipSpace()) {
    let game = games.at(-1);
    const between = !game || game.finished;
    const trailing = game?.finished === true && !text.slice(game.end, lexer.at).includes('\n') && prose.length === 0;
    const ahead = between ? plainText(text.slice(lexer.at, lexer.at + 40).split('\n')[0]!) : '';
    if (between && (!OPENING.test(ahead) || (ahead.startsWith(';') && !trailing))) {
      prose.push(
        lexer
          .restOfLine()
          .replace(/^[;%]\s*/, '')
          .trim(),
      );
      continue;
    }
    for (const token of lexer.read()) {
      if (!game || beginsAnother(text, game, token) || (game.finished && prose.length > 0)) {
        games.push(
          (game = {
            start: token.at,
            end: token.at,
            before: prose.join('\n'),
            after: '',
            tags: new Map(),
            hasMoves: false,
            finished: false,
            depth: 0,
          }),
        );
        prose = [];
      }
      game.end = lexer.at;
      if (token.kind === 'tag') game.tags.set(token.name, token.text);
      else if (token.kind === 'open' || token.kind === 'close') game.depth += token.kind === 'open' ? 1 : -1;
      game.hasMoves ||= token.kind === 'move' || token.kind === 'fault';
      game.finished ||= token.kind === 'result' && game.depth <= 0;
    }
  }

  if (games.length === 0)
    throw new InputError(
      'unreadable-game',
      'No game was found. A game begins with tags such as [Event "…"], or with its first move.',
    );
  games.at(-1)!.after = prose.join('\n');
  let [line, counted] = [1, 0];
  return games.map(({ start, end, before, after, tags }, index) => {
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    return { number: index + 1, line, text: text.slice(start, end), before, after, tags: Object.fromEntries(tags) };
  });
}
