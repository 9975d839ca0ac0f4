import { InputError } from '../base/errors.ts';
import { sum } from '../base/numbers.ts';
import { seeded, seedFrom, type Random } from '../base/random.ts';
import { Engine } from '../engine/engine.ts';
import { FULL_STRENGTH } from '../engine/levels.ts';
import { handsOf, playBlind, playMixed } from '../engine/synchronous/steps.ts';
import { weightsOf } from '../engine/weights.ts';
import type { Game } from '../games/definition.ts';
import { makeGame } from '../games/registry.ts';
import { startPosition } from '../notation/position.ts';
import { pieceCode } from '../rules/core/codes.ts';
import { Position, type Move } from '../rules/position.ts';
import { courseOf } from '../rules/routes.ts';
import type { Rules } from '../rules/rules.ts';
import type { Setup } from '../rules/setup.ts';
import { ruleAgainst } from '../rules/traits.ts';
import { OPTIONAL_RULES } from '../rules/variants/index.ts';
import { tallyGames, type Results } from './playtest/findings.ts';
import { checkGameCount, type PlaytestOptions } from './playtest/playtest.ts';
import { CONTEMPT, playOut, resultOf, USUAL_NODES, type GameResult } from './playtest/self-play.ts';
import { DEFENDER, RAIDER, raiderOf, raidersMoves } from './raider.ts';
import { describeMean, describeShare, meanOf, shareOf, type Estimate } from './statistics.ts';

/** A queen still at large after this many turns has got away with it. */
const LONGEST_RAID = 30;
/** The engine picks among the moves that are nearly as good, so that raids differ. */
const VARIETY = 30;

export const CONDITIONS = {
  synchronous: 'Synchronous, in four steps',
  alternate: 'Alternate turns',
  'short-range': 'Synchronous, short-range pieces',
  blind: 'Synchronous, one blind choice',
} as const;

type Condition = keyof typeof CONDITIONS;

export interface RaidFinding extends Results {
  readonly condition: Condition;
  /** What the defender loses while she is at large, in pawns. */
  readonly taken: Estimate;
  /** What the defender's whole army is worth, in pawns. */
  readonly army: number;
  /** The share of raids in which she is caught. */
  readonly caught: Estimate;
}

/** Queens, rooks and bishops go one step only. */
const shortRange = (rules: Rules): Rules => ({
  ...rules,
  routes: (piece, from) => rules.routes(piece, from).filter((route) => !route.line || courseOf(route).length === 0),
});

/** The next move or pair of moves, with the raider held to some moves if they are given. The defender knows which. */
type RaidMover = (position: Position, raiders?: readonly Move[]) => Move[];

interface Raid extends GameResult {
  readonly taken: number;
  readonly caught: boolean;
}

function moverFor(rules: Rules, condition: Condition, nodes: number, random: Random): RaidMover {
  const engine = rules.traits.simultaneous ? undefined : new Engine(rules);
  return (position, raiders) => {
    if (engine)
      return [
        engine.think(position, {
          nodes,
          contempt: CONTEMPT,
          seed: seedFrom(random),
          level: { ...FULL_STRENGTH, blur: VARIETY },
          among: raiders,
        }).move,
      ];
    const hands = handsOf(position).map((choices, player) =>
      choices.filter(({ move }) => player === DEFENDER || (raiders?.some(({ code }) => code === move.code) ?? true)),
    );
    return (condition === 'blind' ? playBlind : playMixed)(position, random, hands);
  };
}

const defendersWorth = (values: Int32Array, { pieces }: Setup): number =>
  sum([...pieces.values()].map((piece) => (piece.player === DEFENDER ? values[pieceCode(piece)]! : 0))) / 100;

function raidOnce(start: Position, mover: RaidMover, values: Int32Array): Raid {
  let queen = raiderOf(start.setup, values)!;
  const { kind } = start.setup.pieces.get(queen)!;
  const holdsQueen = ({ setup }: Position, cell: number): boolean =>
    setup.pieces.get(cell)?.kind === kind && setup.pieces.get(cell)?.player === RAIDER;
  let position = start;
  let taken = 0;
  while (holdsQueen(position, queen) && !position.outcome && position.setup.round - start.setup.round < LONGEST_RAID) {
    const before = position;
    const hersToMove = before.rules.traits.simultaneous || before.setup.turn === RAIDER;
    for (const move of mover(before, hersToMove ? raidersMoves(before, queen, taken > 0) : undefined)) {
      position = position.play(move);
      if (move.from === queen) queen = move.to;
    }
    taken += Math.max(0, defendersWorth(values, before.setup) - defendersWorth(values, position.setup));
  }
  const rest = playOut(position, (now) => mover(now));
  return {
    ...resultOf({ ...rest, rounds: rest.rounds + position.setup.round - start.setup.round }),
    taken,
    caught: !holdsQueen(position, queen),
  };
}

/** A game with single moves in turn, and with both sides moving at once. Throws an `InputError` if a rule forbids either. */
function playedBothWays({ definition, options, hooks }: Game): { alternate: Game; synchronous: Game } {
  const obstacle = ruleAgainst(
    hooks.filter(({ together }) => !together),
    'alternating',
    'unfiltered',
    'plainCaptures',
  );
  if (obstacle)
    throw new InputError(
      'unsupported',
      `The raid compares synchronous play with single moves in turn, and ${obstacle.name} cannot be played both ways.`,
    );
  const { option, value } = OPTIONAL_RULES.find(({ together }) => together)!;
  const { [option]: _, ...others } = options;
  return { alternate: makeGame(definition, others), synchronous: makeGame(definition, { ...others, [option]: value }) };
}

/** Black raids with the queen alone, under each condition. When the raid is over, both sides play the game out. */
export function raidExperiment(
  game: Game,
  {
    games,
    seed = 1,
    nodes = USUAL_NODES,
    onProgress,
  }: Omit<PlaytestOptions, 'onProgress'> & { onProgress?: (soFar: RaidFinding[]) => void },
): RaidFinding[] {
  checkGameCount(games);
  const { alternate, synchronous } = playedBothWays(game);
  const { setup } = startPosition(alternate);
  const { values } = weightsOf(alternate);
  if (raiderOf(setup, values) === undefined)
    throw new InputError('unsupported', 'The raid needs an array in which Black has more than a king and pawns.');

  const findings: RaidFinding[] = [];
  for (const [index, condition] of (Object.keys(CONDITIONS) as Condition[]).entries()) {
    const rules =
      condition === 'alternate' ? alternate : condition === 'short-range' ? shortRange(synchronous) : synchronous;
    const random = seeded(seed);
    const raids: Raid[] = [];
    while (raids.length < games) {
      raids.push(raidOnce(Position.from(rules, setup), moverFor(rules, condition, nodes, random), values));
      const caught = shareOf(raids.filter((raid) => raid.caught).length, raids.length);
      findings[index] = {
        condition,
        ...tallyGames(game.players, raids),
        taken: meanOf(raids.map(({ taken }) => taken)),
        army: defendersWorth(values, setup),
        caught,
      };
      onProgress?.(findings);
    }
  }
  return findings;
}

export const RAID_HEADINGS: readonly string[] = [
  'Rules',
  'She takes, in pawns',
  'She is caught',
  'Raider wins',
  'Draws',
  'Defender wins',
];

/** One row of a table under those headings. */
export const describeRaid = ({ condition, taken, caught, shares }: RaidFinding): string[] => [
  CONDITIONS[condition],
  describeMean(taken),
  ...[caught, shares['black']!, shares['draw']!, shares['white']!].map(describeShare),
];
