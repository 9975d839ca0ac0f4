export { listGames, loadGame } from './library/api.ts';
export type { BoardInfo, CellInfo, Game, GameInfo, LineInfo, MoveInfo, Outcome, Position } from './library/types.ts';
export { InputError, type ErrorCode } from './rules/errors.ts';
export { checkClaims } from './library/lab.ts';
export type { ClaimInfo, ProbeInfo, Problem, SolveInfo, TableInfo, TableOptions } from './library/lab-types.ts';
