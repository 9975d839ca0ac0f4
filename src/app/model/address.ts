import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import { makeOptions } from '../../games/options.ts';
import { makePieces } from '../../games/pieces.ts';
import { whyExploreOnly } from '../../games/starting.ts';
import { startIfAny } from '../../notation/position.ts';
import { refuseIfLonger } from '../../notation/tokens.ts';
import { ADDRESS_VERSION, checkedParts, LONGEST_LINK, readPosed, sealOf } from './address-parts.ts';
import { designCodec, type Designing } from './designing.ts';
import { exploreCodec, type Exploration } from './exploration.ts';
import { labCodec } from './lab-codec.ts';
import type { LabScreen } from './lab-screen.ts';
import { lessonCodec, type Learning } from './learning.ts';
import { entriesOf, type Params } from '../../base/params.ts';
import { makeQuery } from './query.ts';
import { playCodec } from './play/codec.ts';
import type { Match } from '../../match/match.ts';
import { withheld } from '../../match/secrecy.ts';
import type { Codec, Posed } from './posed.ts';
import { puzzleCodec, type Puzzling } from './puzzling.ts';
import { followCodec, type Following } from './rooms/room-params.ts';
import { tourCodec, type Touring } from './touring.ts';
import { writeView } from '../../drawing/view-params.ts';

interface Modes {
  explore: Exploration;
  play: Match;
  lab: LabScreen;
  design: Designing;
  follow: Following;
  tour: Touring | Learning | Puzzling;
}

export type Mode = keyof Modes;

/** Everything on screen that an address restores. */
export type Screen = Modes[Mode];

const CODECS: { readonly [M in Mode]: Codec<Modes[M]> } = {
  explore: exploreCodec,
  play: playCodec,
  lab: labCodec,
  design: designCodec,
  follow: followCodec,
  // A game's lessons and puzzles are tours that are made for it.
  tour: {
    read: (board, params) =>
      ('puzzle' in params ? puzzleCodec : 'lesson' in params ? lessonCodec : tourCodec).read(board, params),
    write(screen) {
      if ('puzzle' in screen) return puzzleCodec.write(screen);
      return 'lesson' in screen ? lessonCodec.write(screen) : tourCodec.write(screen);
    },
  },
};

const isMode = (text: string): text is Mode => Object.hasOwn(CODECS, text);

const writeMode = <M extends Mode>(mode: M, screen: Modes[M]): Params => CODECS[mode].write(screen);

/** `#/play/total?v=1&options=shadows%3Dinto&moves=e4:3`. One that is `sealed` is refused if any of it is lost on the way. */
export function writeAddress(screen: Screen, sealed: boolean = false): string {
  const { game, mode, view, note } = screen;
  const path = `${mode}/${game.definition.id}`;
  const params = {
    options: makeOptions(game).join(' '),
    pieces: makePieces(game).join(' '),
    ...writeView(game.board, view),
    note,
    ...writeMode(mode, screen),
  };
  // Text that is not well formed comes back from a link otherwise than it went in.
  const parts = [...new URLSearchParams(entriesOf({ v: ADDRESS_VERSION, ...params }))];
  const query = makeQuery({ v: ADDRESS_VERSION, seal: sealed ? sealOf(path, parts) : undefined, ...params });
  // A link that ends in punctuation loses it in many chat programs.
  return `#/${path}?${query.replace(/[.*_-]$/, (last) => `%${last.charCodeAt(0).toString(16)}`)}`;
}

/** A screen as anyone may be shown it, which for a game behind screens is without its moves. */
export const disclosed = (screen: Screen): Screen => (screen.mode === 'play' ? withheld(screen) : screen);

/** The ids of the boards of all the addresses in some text. */
export const boardsIn = (text: string): string[] => Array.from(text.matchAll(/#\/?\w+\/([^?"/]+)/g), ([, id]) => id!);

/** Throws an `InputError` if any part of the address is wrong. */
export function readAddress(hash: string): Screen {
  const { mode, id, params } = checkedParts(hash);
  if (!isMode(mode)) throw new InputError('bad-argument', `There is no screen called ${quoted(mode)}.`);
  return screenOf(mode, readPosed(id, params), params);
}

/** A mode on a board, or the nearest to it that the board allows: with no array to play from, Play starts from the editor. */
export function screenOf(mode: Mode, board: Posed, params: Params = {}): Screen {
  if (mode !== 'design' && mode !== 'follow' && whyExploreOnly(board.game))
    return exploreCodec.read(board, mode === 'explore' ? params : {});
  if (mode === 'play' && !params['position'] && !params['moves'] && !startIfAny(board.game))
    return labCodec.read(board, { tool: 'edit' });
  return CODECS[mode].read(board, params);
}

/** The same for an address from outside, which has a limit. */
export function readLink(hash: string): Screen {
  refuseIfLonger(hash, LONGEST_LINK, 'too-large', 'A link');
  return readAddress(hash);
}

/** The address in some text that is a link to Antipode, whoever serves it. A link that was wrapped in a letter is joined up. */
export const linkIn = (text: string): string | undefined =>
  /^<?(?:https?:[^#\s]*)?(#\/[^>]+)>?$/.exec(text.trim())?.[1]?.replaceAll(/\s*\n\s*/g, '');
