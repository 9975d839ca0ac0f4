import { makeOptions, parseOptions } from '../../games/options.ts';
import { loadGame } from '../../games/registry.ts';
import { refuseIfLonger } from '../../notation/tokens.ts';
import { InputError } from '../../rules/errors.ts';
import { quoted } from '../../rules/words.ts';
import { exploreCodec, type Exploration } from '../explore/exploration.ts';
import { labCodec, type Study } from '../lab/study.ts';
import { playCodec, type Match } from '../play/match.ts';
import { tourCodec, type Touring } from '../tour/touring.ts';
import type { Codec, Screen } from './screen.ts';
import { readView, writeView } from './view.ts';

interface Modes {
  explore: Exploration;
  play: Match;
  lab: Study;
  tour: Touring;
}

export type Mode = keyof Modes;

/** Everything on screen that an address restores. */
export type Session = Modes[Mode];

export const CODECS: { readonly [M in Mode]: Codec<Modes[M]> } = {
  explore: exploreCodec,
  play: playCodec,
  lab: labCodec,
  tour: tourCodec,
};

const ADDRESS_VERSION = '1';
const LONGEST_ADDRESS = 100_000;

const isMode = (text: string): text is Mode => Object.hasOwn(CODECS, text);

const writeMode = <M extends Mode>(mode: M, session: Modes[M]): ReturnType<Codec<Screen>['write']> =>
  CODECS[mode].write(session);

/** `#/play/total?v=1&options=shadows%3Dinto&moves=e2:1-e4:3` */
export function writeAddress(session: Session): string {
  const { game, mode, view } = session;
  const params = {
    v: ADDRESS_VERSION,
    options: makeOptions(game).join(' '),
    ...writeView(game.board, view),
    ...writeMode(mode, session),
  };
  const query = new URLSearchParams(Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return `#/${mode}/${game.definition.id}?${query.toString().replaceAll('%3A', ':')}`;
}

/** Throws an `InputError` if any part of the address is wrong. */
export function readAddress(hash: string): Session {
  refuseIfLonger(hash, LONGEST_ADDRESS, 'bad-argument', 'A link');
  const [path = '', ...query] = hash.replace(/^#?\/?/, '').split('?');
  const [mode = '', id = ''] = path.split('/');
  const params = Object.fromEntries(new URLSearchParams(query.join('?')));
  if ((params['v'] ?? ADDRESS_VERSION) !== ADDRESS_VERSION) {
    throw new InputError(
      'bad-argument',
      `It is in format ${quoted(params['v'] ?? '')}, which this version of Antipode cannot read.`,
    );
  }
  const wanted = mode || 'explore';
  if (!isMode(wanted)) throw new InputError('bad-argument', `There is no screen called ${quoted(mode)}.`);
  const game = loadGame(id || '4-6-10', parseOptions([params['options'] ?? '']));
  return CODECS[wanted].read({ game, view: readView(game.board, params) }, params);
}
