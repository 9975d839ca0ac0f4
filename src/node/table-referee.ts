// The games take as long to load as a thread does to start, so a table's thread loads them only if it must.
import '../games/magazine/index.ts';

export { loadGame } from '../games/registry.ts';
export { refereeOver } from '../lab/tables/builder/referee.ts';
