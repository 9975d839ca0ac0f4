import { attempt } from '../base/attempt.ts';
import { oncePer } from '../base/collections.ts';
import { InputError } from '../base/errors.ts';
import { listed, quoted } from '../base/words.ts';
import type { Board } from '../geometry/board.ts';
import { makeRules } from '../rules/make-rules.ts';
import { CATALOGUE } from './catalogue.ts';
import { cylinder } from './cylinder.ts';
import type { Game, GameDefinition, Options } from './definition.ts';
import { defineDesign } from './designs/design.ts';
import { isDesignId, parseDesignId } from './designs/id.ts';
import { flat } from './flat.ts';
import { globe1, globe2, globe3 } from './globe.ts';
import { jester } from './jester.ts';
import { isMeshId } from './meshes/id.ts';
import { defineImported } from './meshes/imported.ts';
import { completeOptions, rulesChosen } from './options.ts';
import { changedPieces, makePieces, piecesFrom, piecesOfArray } from './pieces.ts';
import { defineSized, parseSizedId, sizedId } from './sized.ts';
import { solid3454, solid4610, solid566 } from './solids.ts';
import { tiling } from './tiling.ts';
import { torus } from './torus.ts';
import { total } from './total.ts';

export const GAMES: readonly GameDefinition[] = [
  solid4610,
  solid566,
  solid3454,
  globe1,
  globe2,
  globe3,
  cylinder,
  flat,
  total,
  jester,
];

/** Boards to experiment on, which have no published game. */
export const MORE_BOARDS: readonly GameDefinition[] = [...CATALOGUE, torus, tiling];

const addedGames: GameDefinition[] = [];

/** Makes known some games that are kept out of the app's first load. */
export const addGames = (games: readonly GameDefinition[]): void => void addedGames.push(...games);

export const isAdded = (definition: GameDefinition): boolean => addedGames.includes(definition);

export const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll(/['’]/g, '')
    .split(/[\s_.,‐-―-]+/)
    .filter((word) => word !== '' && word !== 'the')
    .join('-');

const plainNamesOf = oncePer(({ id, name, otherNames = [] }: GameDefinition) =>
  [id, name, ...otherNames].map(plainName),
);

/** An imported mesh or a design. */
export const holdsItsGame = (id: string): boolean => isMeshId(id) || isDesignId(id);

function defineFromId(id: string): GameDefinition {
  if (isMeshId(id)) return defineImported(id);
  const design = parseDesignId(id);
  const base = findGame(design.board);
  return defineDesign(id, design, base, () => boardOf(base));
}

const inUse = new Map<string, WeakRef<GameDefinition>>();
const forgotten = new FinalizationRegistry<string>((id) => {
  if (!inUse.get(id)?.deref()) inUse.delete(id);
});

/** An id gives the same definition for as long as anything holds it. After that, the board and its routes are freed. */
function whileHeld(id: string, define: () => GameDefinition): GameDefinition {
  const known = inUse.get(id)?.deref();
  if (known) return known;
  const definition = define();
  inUse.set(id, new WeakRef(definition));
  forgotten.register(definition, id);
  return definition;
}

const gameNamed = (wanted: string): GameDefinition | undefined =>
  [...GAMES, ...MORE_BOARDS, ...addedGames].find((game) => plainNamesOf(game).includes(wanted));

/** Whether an id is, or is a design on, a board that is not known yet. It builds nothing. */
export function isUnknown(id: string): boolean {
  if (isDesignId(id)) return isUnknown(attempt(() => parseDesignId(id).board).value ?? '');
  return id !== '' && !isMeshId(id) && !gameNamed(plainName(id)) && !parseSizedId(plainName(id));
}

/** Finds a game by its id or any of its names, in any letter case and with any punctuation. */
export function findGame(id: string): GameDefinition {
  if (holdsItsGame(id)) return whileHeld(id, () => defineFromId(id));
  const wanted = plainName(id);
  const definition = gameNamed(wanted);
  if (definition) return definition;
  const sized = parseSizedId(wanted);
  if (sized) return whileHeld(sizedId(sized.family, sized.numbers), () => defineSized(sized.family, sized.numbers));
  throw new InputError(
    'unknown-game',
    `There is no game called ${quoted(id)}. The games are ${listed([...GAMES, ...addedGames].map((game) => game.id))}, more solids such as 4-6-8, and boards of any size such as cylinder-10x6.`,
  );
}

export const boardOf: (definition: GameDefinition) => Board = oncePer((definition) => definition.board());

const variantsOf = oncePer<GameDefinition, Map<string, { deref(): Game | undefined }>>(() => new Map());

/** There is no end to the pieces that can be typed, so only the last few such games are kept once nobody holds them. */
const MOST_KEPT = 8;
const lately = new Set<Game>();

function builtGame(definition: GameDefinition, options: Options): Game {
  const board = boardOf(definition);
  const own = definition.rules(board, options);
  const ruleSet = { ...own, array: piecesOfArray(own, definition.array?.(board, options)) };
  const pieces = piecesFrom(ruleSet, changedPieces({ definition, options }));
  return {
    ...makeRules(ruleSet, rulesChosen(definition, ruleSet.players.length, options), pieces),
    definition,
    options,
  };
}

/** The same definition and options always give the same object, so work cached on a game is done once. */
export function makeGame(definition: GameDefinition, chosen: Options = {}): Game {
  const options = completeOptions(definition, chosen);
  const [variants, key] = [variantsOf(definition), JSON.stringify(options)];
  const game = variants.get(key)?.deref() ?? builtGame(definition, options);
  const hasOwnPieces = makePieces(game).length > 0;
  variants.set(key, hasOwnPieces ? new WeakRef(game) : { deref: () => game });
  if (!hasOwnPieces) return game;
  lately.delete(game);
  if (lately.add(game).size > MOST_KEPT) lately.delete(lately.values().next().value!);
  return game;
}

export const loadGame = (id: string, options?: Options): Game => makeGame(findGame(id), options);

let lastImported: GameDefinition | undefined;

/**
 * `loadGame` for a caller that may load any number of meshes or designs without a pause. A weak reference is not
 * cleared until the running task ends, so this makes none, and remembers only the last of them.
 */
export function loadGameInPassing(id: string, options?: Options): Game {
  if (!holdsItsGame(id)) return loadGame(id, options);
  if (lastImported?.id !== id) lastImported = defineFromId(id);
  return makeGame(lastImported, options);
}
