import { oncePer } from '../base/collections.ts';
import type * as games from '../games/definition.ts';
import * as registry from '../games/registry.ts';
import { importMesh } from '../notation/mesh-file.ts';
import { makePosition, parsePosition, startPosition } from '../notation/position.ts';
import { parseMove } from '../notation/read-move.ts';
import { perft } from '../rules/perft.ts';
import type * as rules from '../rules/position.ts';
import { bestInfo, playtestInfo } from './engine.ts';
import { probeInfo, solveInfo, tableInfo } from './lab.ts';
import { boardInfo, gameInfo, moveInfo, outcomeInfo } from './reports.ts';
import type { Game, GameInfo, Position } from './types.ts';

// The public objects close over the internal ones, which stay free to change.

function publicPosition(game: Game, position: rules.Position): Position {
  return {
    game,
    turn: game.players[position.setup.turn]!,
    check: position.isInCheck(),
    outcome: outcomeInfo(position.rules, position.outcome),
    moves: () => position.moves.map((move) => moveInfo(position, move)),
    play(move) {
      const text =
        typeof move === 'string' ? move : `${move.from}-${move.to}${move.promotion ? `=${move.promotion}` : ''}`;
      return publicPosition(game, position.play(parseMove(position, text)));
    },
    perft: (depth) => perft(position, depth),
    probe: (options) => probeInfo(position, options),
    solve: (problem) => solveInfo(position, problem),
    best: (options) => bestInfo(position, options),
    playtest: (options) => playtestInfo(position, options),
    toString: () => makePosition(position),
  };
}

const publicGame = oncePer((internal: games.Game): Game => {
  const game: Game = {
    id: internal.definition.id,
    name: internal.definition.name,
    players: Object.freeze([...internal.players]),
    options: Object.freeze({ ...internal.options }),
    board: () => boardInfo(internal),
    table: (material, options) => tableInfo(internal, material, options),
    position: (text) =>
      publicPosition(game, text === undefined ? startPosition(internal) : parsePosition(internal, text)),
  };
  return Object.freeze(game);
});

export const listGames = (): GameInfo[] => [...registry.GAMES, ...registry.MORE_BOARDS].map(gameInfo);

/** Loads a game by its id or name. Options that are left out take their defaults. */
export const loadGame = (id: string, options?: Readonly<Record<string, string>>): Game =>
  publicGame(registry.loadGame(id, options));

/** Makes a game from a closed mesh. The file's name says whether it is OFF or OBJ. The game's `id` holds the mesh, and `loadGame` takes it. */
export const loadMesh = (
  fileName: string,
  file: string | Uint8Array,
  options?: Readonly<Record<string, string>>,
): Game => loadGame(importMesh(fileName, file), options);
