// Never run, only compiled, by `npm run check`.
import { loadGame, loadMesh, type Game, type MoveInfo } from '../../src/index.ts';

export const usual: MoveInfo[] = loadGame('flat', { turns: 'progressive' }).position().moves();

export const anyGame: Game<string>[] = [loadGame('flat'), loadMesh('gem.obj', '', {}, { G: 'gQ' })];

// @ts-expect-error A pawn may become a grasshopper.
export const withPieces: MoveInfo[] = loadGame('flat', {}, { G: 'gQ' }).position().moves();

// @ts-expect-error A pawn may become a king.
export const withAim: MoveInfo = loadGame('flat', { aim: 'losing' }).position().best().move;
