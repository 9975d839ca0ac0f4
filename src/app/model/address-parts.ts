import { checksumOf } from '../../base/checksum.ts';
import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import { parseOptions } from '../../games/options.ts';
import { parsePieces } from '../../games/pieces.ts';
import { loadGame } from '../../games/registry.ts';
import { arrayOf } from '../../notation/position.ts';
import type { Params } from '../../base/params.ts';
import type { Posed } from './posed.ts';
import { readView } from '../../drawing/view-params.ts';

// What the addresses of all modes share. It needs no mode's codec.

export const ADDRESS_VERSION = '1';
export const LONGEST_LINK = 100_000;
const LONGEST_NOTE = 500;

/** Over the meaning and not the spelling, since mail programs change how a link is escaped. */
export const sealOf = (path: string, parts: readonly (readonly string[])[]): string =>
  checksumOf(JSON.stringify([path, parts])).toString(36);

/** An address taken apart, with nothing checked. */
export function partsOf(hash: string): { path: string; mode: string; id: string; parts: [string, string][] } {
  const [path = '', ...query] = hash.replace(/^#?\/?/, '').split('?');
  const [mode = '', id = ''] = path.split('/');
  return { path, mode, id, parts: [...new URLSearchParams(query.join('?'))] };
}

/** Throws an `InputError` if the address is of another version, or its seal is broken. */
export function checkedParts(hash: string): { mode: string; id: string; params: Params } {
  const { path, mode, id, parts } = partsOf(hash);
  const params = Object.fromEntries(parts);
  if ((params['v'] ?? ADDRESS_VERSION) !== ADDRESS_VERSION)
    throw new InputError(
      'bad-argument',
      `It is in format ${quoted(params['v'] ?? '')}, which this version of Antipode cannot read.`,
    );
  const sealed = parts.filter(([name]) => name !== 'seal');
  if (params['seal'] !== undefined && params['seal'] !== sealOf(path, sealed))
    throw new InputError('bad-argument', 'Part of it is missing or changed. Ask for it to be sent again.');
  return { mode: mode || 'explore', id: id || '4-6-10', params };
}

/** Throws an `InputError` if the game or the view is wrong. */
export function readPosed(id: string, params: Params): Posed {
  const game = loadGame(id, {
    ...parseOptions([params['options'] ?? '']),
    ...parsePieces([params['pieces'] ?? '']),
  });
  // A design's array is as little to be trusted as the rest of its link.
  if (game.definition.design) arrayOf(game);
  const note = params['note']?.slice(0, LONGEST_NOTE);
  return { game, view: readView(game.board, params), note };
}
