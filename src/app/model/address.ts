import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import { makeOptions, parseOptions } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { refuseIfLonger } from '../../notation/tokens.ts';
import { checksumOf } from './checksum.ts';
import { exploreCodec, type Exploration } from './exploration.ts';
import { labCodec, type LabScreen } from './lab-screen.ts';
import { playCodec, type Match } from './match.ts';
import type { Params } from './params.ts';
import type { Codec, Posed } from './posed.ts';
import { tourCodec, type Touring } from './touring.ts';
import { readView, writeView } from './view.ts';

interface Modes {
  explore: Exploration;
  play: Match;
  lab: LabScreen;
  tour: Touring;
}

export type Mode = keyof Modes;

/** Everything on screen that an address restores. */
export type Screen = Modes[Mode];

const CODECS: { readonly [M in Mode]: Codec<Modes[M]> } = {
  explore: exploreCodec,
  play: playCodec,
  lab: labCodec,
  tour: tourCodec,
};

const ADDRESS_VERSION = '1';
export const LONGEST_LINK = 100_000;

const isMode = (text: string): text is Mode => Object.hasOwn(CODECS, text);

const writeMode = <M extends Mode>(mode: M, session: Modes[M]): Params => CODECS[mode].write(session);

/** Over the meaning and not the spelling, since mail programs change how a link is escaped. */
const sealOf = (path: string, parts: readonly (readonly string[])[]): string =>
  checksumOf(JSON.stringify([path, parts])).toString(36);

/** `#/play/total?v=1&options=shadows%3Dinto&moves=e4:3`. One that is `sealed` is refused if any of it is lost on the way. */
export function writeAddress(session: Screen, sealed: boolean = false): string {
  const { game, mode, view } = session;
  const params = {
    v: ADDRESS_VERSION,
    options: makeOptions(game).join(' '),
    ...writeView(game.board, view),
    ...writeMode(mode, session),
  };
  const parts = [
    ...new URLSearchParams(Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []))),
  ];
  const path = `${mode}/${game.definition.id}`;
  const query = new URLSearchParams(sealed ? parts.toSpliced(1, 0, ['seal', sealOf(path, parts)]) : parts);
  // A link that ends in punctuation loses it in many chat programs.
  return `#/${path}?${query
    .toString()
    .replaceAll('%3A', ':')
    .replace(/[.*_-]$/, (last) => `%${last.charCodeAt(0).toString(16)}`)}`;
}

/** Throws an `InputError` if any part of the address is wrong. */
export function readAddress(hash: string): Screen {
  const [path = '', ...query] = hash.replace(/^#?\/?/, '').split('?');
  const [mode = '', id = ''] = path.split('/');
  const parts = [...new URLSearchParams(query.join('?'))];
  const params = Object.fromEntries(parts);
  if ((params['v'] ?? ADDRESS_VERSION) !== ADDRESS_VERSION)
    throw new InputError(
      'bad-argument',
      `It is in format ${quoted(params['v'] ?? '')}, which this version of Antipode cannot read.`,
    );
  if (
    params['seal'] !== undefined &&
    params['seal'] !==
      sealOf(
        path,
        parts.filter(([name]) => name !== 'seal'),
      )
  )
    throw new InputError('bad-argument', 'Part of it is missing or changed. Ask for it to be sent again.');

  const wanted = mode || 'explore';
  if (!isMode(wanted)) throw new InputError('bad-argument', `There is no screen called ${quoted(mode)}.`);
  const game = loadGame(id || '4-6-10', parseOptions([params['options'] ?? '']));
  return screenOf(wanted, { game, view: readView(game.board, params) }, params);
}

/** A mode on a board, or the nearest to it that the board allows: with no array, Play starts from the editor. */
export function screenOf(mode: Mode, screen: Posed, params: Params = {}): Screen {
  if (whyExploreOnly(screen.game)) return exploreCodec.read(screen, mode === 'explore' ? params : {});
  if (mode === 'play' && !screen.game.definition.array && !params['position'])
    return labCodec.read(screen, { tool: 'edit' });
  return CODECS[mode].read(screen, params);
}

/** The same for an address from outside, which has a limit. */
export function readLink(hash: string): Screen {
  refuseIfLonger(hash, LONGEST_LINK, 'too-large', 'A link');
  return readAddress(hash);
}
