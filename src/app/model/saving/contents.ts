import { oncePer } from '../../../base/collections.ts';
import type { Game } from '../../../games/definition.ts';
import { tokensOf } from '../../../notation/pgn/tokens.ts';
import { PIECE_KINDS } from '../../../rules/pieces.ts';
import { writeAddress, type Screen } from '../address.ts';
import { ADDRESS_VERSION, partsOf } from '../address-parts.ts';
import { checksumOf } from '../../../base/checksum.ts';
import { redesigned } from '../designing.ts';
import { firstDraft, looksSame } from '../editing.ts';
import { editorOf, withDraft, withRules } from '../lab-moves.ts';
import { particularsOf, type LabScreen } from '../lab-screen.ts';
import type { Params } from '../../../base/params.ts';
import { posed } from '../posed.ts';
import { isStudying } from '../touring.ts';
import { isBlank } from '../../../match/match.ts';
import { knownValue } from '../../../notation/pgn/known-value.ts';
import { describeBoard, describeDesign, describeMatch, describeProblem, describeStudy } from './describe.ts';

// Whatever the user makes is one kind of document: the address of a screen, and some words to list it by.

export type DocumentKind = 'game' | 'problem' | 'board' | 'design' | 'study';

/** For the mode that shows each kind, the parts of its address that are the work itself and not a way of looking at it. */
const KINDS: Readonly<Record<string, { kind: DocumentKind; parts: readonly string[] }>> = {
  play: { kind: 'game', parts: ['options', 'pieces', 'position', 'tags', 'moves', 'result', 'steps', 'seats'] },
  lab: { kind: 'problem', parts: ['options', 'pieces', 'position', 'goal', 'in'] },
  design: { kind: 'design', parts: ['options', 'name', 'position', ...PIECE_KINDS] },
  tour: { kind: 'study', parts: ['title', 'study'] },
  explore: { kind: 'board', parts: [] },
};

/** Parts that count only where they are given, so that a document without them keeps the revision that it had. */
const OPTIONAL_PARTS: Partial<Record<DocumentKind, readonly string[]>> = {
  problem: ['stipulation', 'twins', 'intended', 'title'],
  game: ['cell', 'tries'],
};

export interface Contents {
  readonly address: string;
  /** What it is called until it is given a name, and a few words on how it stands. */
  readonly title: string;
  readonly detail: string;
}

/** What can be told of a document without opening it. */
export interface Outline {
  /** Undefined for the address of a screen that is never saved. */
  readonly kind: DocumentKind | undefined;
  readonly board: string;
  readonly params: Params;
  /** The same for two addresses only if they hold the same work. */
  readonly work: string;
}

/** An export sorts a game's tags, and adds some that say nothing. It is the same game for that. */
const knownTags = (text: string = ''): string[] =>
  tokensOf(text)
    .flatMap((token) => (token.kind === 'tag' && knownValue(token.text) ? `${token.name} ${token.text}` : []))
    .toSorted();

function outlineOfAddress(address: string): Outline {
  const { mode, id, path, parts } = partsOf(address);
  const params = Object.fromEntries(parts);
  const { kind, parts: names = [] } = Object.hasOwn(KINDS, mode) ? KINDS[mode]! : {};
  // People in every seat are the same work whether or not the address names them.
  const normalised: Params = { ...params, seats: /[1-9]/.test(params['seats'] ?? '') ? params['seats'] : undefined };
  const work = names.map((name) => (name === 'tags' ? knownTags(params[name]) : normalised[name]));
  const more = ((kind && OPTIONAL_PARTS[kind]) ?? []).flatMap((name) => (params[name] ? [name, params[name]] : []));
  // A study is the same work on whichever of its boards it is open.
  const [board, where] = kind === 'study' ? ['', mode] : [id, path];
  return { kind, board, params, work: JSON.stringify([where, ...work, ...more]) };
}

export const outlineOfContents: (contents: Contents) => Outline = oncePer(({ address }) => outlineOfAddress(address));

/** Tells one state of a document from another. */
export const revisionOf = (contents: Contents): number => checksumOf(outlineOfContents(contents).work);

/** A problem alone, without the rest of the Lab. */
function problemIn(lab: LabScreen): LabScreen {
  const tool = lab.tool === 'solve' ? lab.tool : 'edit';
  return { ...editorOf(lab, lab.draft!), ...particularsOf(lab), tool, posed: lab.posed };
}

/** What would be saved of a screen, if it shows a game, a problem, a design or a study. */
export const contentsOf: (screen: Screen) => Contents | undefined = oncePer((screen) => {
  const view = { ...screen.view, camera: undefined };
  if (screen.mode === 'play' && !screen.room)
    return {
      address: writeAddress({ ...screen, view, analysing: false, review: undefined }),
      ...describeMatch(screen),
    };
  if (screen.mode === 'lab' && screen.draft)
    return { address: writeAddress(problemIn({ ...screen, view })), ...describeProblem(screen, screen.draft) };
  if (screen.mode === 'design')
    return { address: writeAddress({ ...screen, view, rival: undefined }), ...describeDesign(screen) };
  if (isStudying(screen))
    return {
      address: writeAddress({ ...screen, ...posed(screen.game), changes: {}, isPosed: false }),
      ...describeStudy(screen.source),
    };
  return undefined;
});

export const boardContents = (game: Game): Contents => ({
  address: `#/explore/${game.definition.id}?v=${ADDRESS_VERSION}`,
  ...describeBoard(game),
});

export const contentsOfDocument = (screen: Screen): Contents => contentsOf(screen) ?? boardContents(screen.game);

/** Whether somebody has made something of it. A game not begun and the usual array are not worth a row. */
export function holdsWork(screen: Screen): boolean {
  if (screen.mode === 'lab') return screen.draft !== undefined && !looksSame(screen.draft, firstDraft(screen.game));
  if (screen.mode === 'design') {
    const { name, array, pieces, options } = screen.design;
    return Boolean(name || array) || Object.keys({ ...pieces, ...options }).length > 0;
  }
  return isStudying(screen) || (screen.mode === 'play' && !screen.room && !isBlank(screen));
}

/** A screen as it was left, but with the work that its document holds now. */
export function caughtUp(screen: Screen, latest: Screen): Screen {
  if (screen.mode === 'play' && latest.mode === 'play')
    return { ...latest, view: screen.view, analysing: screen.analysing, review: screen.review };
  if (screen.mode === 'lab' && latest.mode === 'lab')
    return { ...withDraft(withRules(screen, latest.game), latest.draft!), ...particularsOf(latest) };
  if (screen.mode === 'design' && latest.mode === 'design')
    return redesigned(screen, latest.design, (screen.game.board === latest.game.board ? screen : latest).view);
  if (isStudying(screen) && isStudying(latest)) return { ...screen, source: latest.source };
  return latest;
}
