import { attempt } from '../../base/attempt.ts';
import { flat } from '../../games/flat.ts';
import { loadGame } from '../../games/registry.ts';
import { operationsOf, PLACEMENT } from '../fen.ts';
import { parseSetup } from '../position.ts';
import { makeTags } from './write.ts';

const FEN_LINE = new RegExp(String.raw`^[^\S\n]*${PLACEMENT}.*`, 'gm');
const OPENS_WITH_FEN = new RegExp(String.raw`^\s*${PLACEMENT}`);
const TAG_LINE = /^[^\S\n]*\[/m;

const onOneLine = (tags: Readonly<Record<string, string>>): string => makeTags(tags).replaceAll('\n', '');

/** An EPD record's name and its claim of a mate become tags, and all of its operations a comment. */
function fenAsGame(line: string): string {
  const operations = operationsOf(line);
  const [, name = '?'] = /\bid +"([^"]*)"/.exec(operations) ?? [];
  const [, mateIn] = /(?:^|; *)dm +(\d+)/.exec(operations) ?? [];
  const tags = { Event: name, FEN: line.trim(), ...(mateIn && { Stipulation: `#${mateIn}` }) };
  return `${onOneLine(tags)}${operations && ` ; ${operations}`}`;
}

/**
 * A file of FEN or EPD lines, or one position of ordinary chess in our own form, as the PGN of games that start there.
 * Each stays on its line. Any other text is left as it is.
 */
export function positionsAsGames(text: string): string {
  if (OPENS_WITH_FEN.test(text)) return TAG_LINE.test(text) ? text : text.replaceAll(FEN_LINE, fenAsGame);
  const { value } = attempt(() => parseSetup(loadGame(flat.id), text));
  return value?.pieces.size ? onOneLine({ Position: text.trim() }) : text;
}
