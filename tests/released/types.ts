// Never run, only compiled, by `npm run check`. An error here is one that a program written for the release would get.
import type * as Today from '../../src/index.ts';
import type * as Released from '../fixtures/released/types/index.d.ts';

type Fits<Given extends Wanted, Wanted> = Given;

/** Optional fields become required, so that one which has gone is noticed. */
type Whole<T> = { [Name in keyof T]-?: T[Name] };

/** A method's parameters, which TypeScript compares only loosely while they belong to it. */
type Arguments<T> = { [Name in keyof T]: T[Name] extends (...given: infer Given) => unknown ? Given : unknown };

/** What programs are given is still what they expect. */
export type Results = [
  Fits<typeof Today, typeof Released>,
  Fits<Whole<Today.BestInfo>, Whole<Released.BestInfo>>,
  Fits<Today.BoardInfo, Released.BoardInfo>,
  Fits<Today.CellInfo, Released.CellInfo>,
  Fits<Today.ClaimInfo, Released.ClaimInfo>,
  Fits<Today.ErrorCode, Released.ErrorCode>,
  Fits<Today.Game, Released.Game>,
  Fits<Today.GameInfo, Released.GameInfo>,
  Fits<Today.InputError, Released.InputError>,
  Fits<Today.LineInfo, Released.LineInfo>,
  Fits<Whole<Today.MoveInfo>, Whole<Released.MoveInfo>>,
  Fits<Today.Outcome, Released.Outcome>,
  Fits<Today.PlaytestInfo, Released.PlaytestInfo>,
  Fits<Today.Position, Released.Position>,
  Fits<Today.ProbeInfo, Released.ProbeInfo>,
  Fits<Today.Replay, Released.Replay>,
  Fits<Today.SolveInfo, Released.SolveInfo>,
  Fits<Today.TableInfo, Released.TableInfo>,
];

/** What programs pass is still accepted, and no option has gone. */
export type Inputs = [
  Fits<Released.ErrorCode, Today.ErrorCode>,
  Fits<Released.Outcome, Today.Outcome>,
  Fits<Released.MoveInfo, Today.MoveInfo>,
  Fits<Arguments<Released.Game>, Pick<Arguments<Today.Game>, keyof Released.Game>>,
  Fits<Arguments<Released.Position>, Pick<Arguments<Today.Position>, keyof Released.Position>>,
  Fits<Arguments<Released.TableInfo>, Pick<Arguments<Today.TableInfo>, keyof Released.TableInfo>>,
  Fits<Released.BestOptions, Pick<Today.BestOptions, keyof Released.BestOptions>>,
  Fits<Released.PlaytestOptions, Pick<Today.PlaytestOptions, keyof Released.PlaytestOptions>>,
  Fits<Released.Problem, Pick<Today.Problem, keyof Released.Problem>>,
  Fits<Released.TableOptions, Pick<Today.TableOptions, keyof Released.TableOptions>>,
];
