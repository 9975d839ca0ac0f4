import { diagramOf, type Draft } from './drafter.ts';
import type { Examiner, Setting } from './examiner.ts';
import { economyMerits, isGrave, scoreOf } from './merits.ts';

const PER_IDLE_PIECE = 7;
/** A defence that holds is a worse fault than a cook. */
const PER_SHORTFALL = 1.5;
const MOST_COOKS = 127;
/** Where play has no merits until it works, this stands for them. */
const UNPLAYED = 100;

/** How good a draft is. Less is better. */
export interface Weight {
  /** In the points of its merits. */
  readonly cost: number;
  /** How far it is from being sound. It grows by one as the cooks double. */
  readonly faults: number;
  /** Only if it is sound, and has no idle piece. */
  readonly setting?: Setting;
}

/** What a draft must come within. */
export interface Limits {
  readonly bound: number;
  /** The cost of a fault. */
  readonly strictness: number;
  /** The least cost that is to be hoped for. */
  readonly hope: number;
}

export const REJECTED: Weight = { cost: Infinity, faults: 0 };

export const totalOf = ({ cost, faults }: Weight, strictness: number): number => cost + strictness * faults;

/** Each question is dearer than the last, and is asked only while the total may yet come within the bound. */
export function weigh(examiner: Examiner, draft: Draft, limits: Limits): Weight {
  const { bound, strictness, hope } = limits;
  const diagram = diagramOf(draft);
  const line = examiner.lineOf(diagram, draft.steps);
  if (!line || examiner.isShort(diagram)) return REJECTED;
  const bearable = (bound - (examiner.weighsTries ? hope : UNPLAYED)) / strictness / PER_SHORTFALL;
  // A draft only shifts pieces, and a rule may do more to them.
  const end = examiner.rules.traits.plainMoves ? draft.end : examiner.endOf(diagram, line);
  const shortfall = examiner.shortfall(end, bearable);
  if (shortfall === Infinity || shortfall > Math.max(bearable, 0)) return REJECTED;
  if (shortfall > 0 && !examiner.weighsTries) return { cost: UNPLAYED, faults: PER_SHORTFALL * shortfall };
  return weighSetting(examiner, { diagram, line, end, draft }, shortfall, limits);
}

export function weighSetting(
  examiner: Examiner,
  setting: Setting,
  shortfall: number,
  { bound, strictness }: Omit<Limits, 'hope'>,
): Weight {
  const { diagram, line } = setting;
  const merits = [...examiner.merits(setting), ...economyMerits(diagram.size)];
  // A grave flaw is the easy way out of cooks, so the search counts it twice.
  const cost = -scoreOf([...merits, ...merits.filter(isGrave)]);
  const room = (bound - cost) / strictness - PER_SHORTFALL * shortfall;
  if (room < 0) return REJECTED;
  const cooks = examiner.rivals(diagram, line, Math.min(Math.floor(2 ** room) - 1, MOST_COOKS));
  if (cooks === Infinity || Math.log2(1 + cooks) > room) return REJECTED;
  const faults = PER_SHORTFALL * shortfall + Math.log2(1 + cooks);
  if (faults === 0 && !examiner.works(diagram, line)) return REJECTED;
  const idle = examiner.idleOfficers(setting, shortfall) || (faults > 0 ? 0 : examiner.idlePieces(setting));
  return faults + idle > 0 ? { cost: cost + PER_IDLE_PIECE * idle, faults } : { cost, faults, setting };
}
