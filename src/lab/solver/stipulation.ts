import { InputError } from '../../base/errors.ts';
import { quoted } from '../../base/words.ts';
import type { Position } from '../../rules/position.ts';
import { playerName } from '../../rules/rules.ts';

/**
 * How the goal comes about. In `direct` play the side that begins forces it on the other. In `self` play it forces the
 * other to inflict it, and `reflex` play is that with each side bound to reach the goal whenever one move would. In `help`
 * play both sides work for it, and in `helpself` play they do until the last move, which is compelled.
 */
export type Play = 'direct' | 'self' | 'reflex' | 'help' | 'helpself';

/** The goal of a proof game is its `diagram`, reached by help play from the array. */
export type Goal = 'mate' | 'stalemate' | 'diagram';

/** What a problem asks for. The position's side to move begins, except in a proof game. */
export interface Stipulation {
  readonly play: Play;
  readonly goal: Goal;
  /** The side that begins makes all these moves in a row, and checks with none but the last. */
  readonly series: boolean;
  /** In help play that is no series this may end in a half: the side that would move second then begins. */
  readonly moves: number;
}

export const MOST_MOVES = 20;
const MOST_SERIES_MOVES = 120;
const MOST_PROOF_MOVES = 60;

const PLAY_SIGNS: Readonly<Record<Play, string>> = { direct: '', self: 's', reflex: 'r', help: 'h', helpself: 'hs' };
const GOAL_SIGNS: Readonly<Record<Goal, string>> = { mate: '#', stalemate: '=', diagram: 'dia' };
const NOTATION = /^(ser-?)?(hs|[hsr]?)(#|=|dia)(\d+(?:\.\d+)?)$/;
const EXAMPLES = '#3, =2, s#2, r#2, h#3, h#2.5, h=2, hs#2, ser-#5, ser-h#6 or dia4.5';

const nameWithSign = <Name extends string>(signs: Readonly<Record<Name, string>>, sign: string): Name =>
  (Object.keys(signs) as Name[]).find((name) => signs[name] === sign)!;

export const isProofGame = ({ goal }: Pick<Stipulation, 'goal'>): boolean => goal === 'diagram';

export const isDirectMate = ({ play, goal, series }: Stipulation): boolean =>
  play === 'direct' && goal === 'mate' && !series;

export const isMateInOne = (stipulation: Stipulation): boolean => isDirectMate(stipulation) && stipulation.moves === 1;

/** Where having no move loses, it is as good as mate, as it is in the tables. */
export const takesStalemate = ({ traits }: Position['rules'], goal: Goal): boolean =>
  goal === 'mate' && !traits.stalemateDraws;

const isHelped = ({ play }: Pick<Stipulation, 'play'>): boolean => play === 'help' || play === 'helpself';

/** Whether the other side defends throughout, so that a solution is a key. Otherwise it is a whole line. */
export const isResisted = (stipulation: Pick<Stipulation, 'play' | 'series'>): boolean =>
  !stipulation.series && !isHelped(stipulation);

export const allowsHalfMoves = (stipulation: Pick<Stipulation, 'play' | 'series'>): boolean =>
  !stipulation.series && isHelped(stipulation);

export function mostMovesOf(stipulation: Pick<Stipulation, 'goal' | 'series'>): number {
  if (isProofGame(stipulation)) return MOST_PROOF_MOVES;
  return stipulation.series ? MOST_SERIES_MOVES : MOST_MOVES;
}

/** Throws an `InputError` unless the parts go together and the length is within the limits. */
export function checkStipulation(stipulation: Stipulation): Stipulation {
  const { play, series, moves } = stipulation;
  if (isProofGame(stipulation) && (series || play !== 'help'))
    throw new InputError('unsupported', 'In a proof game both sides help, and move in turn: write it as dia4.5.');
  if (series && play === 'helpself')
    throw new InputError('unsupported', 'A series mover is direct, help, self or reflex play, and not helpself play.');
  const step = allowsHalfMoves(stipulation) ? 0.5 : 1;
  const [least, most] = [play === 'helpself' ? 1 : step, mostMovesOf(stipulation)];
  if (!(moves >= least && moves <= most))
    throw new InputError('bad-argument', `Such a problem has from ${least} to ${most} moves, not ${moves}.`);
  if (!Number.isInteger(moves / step))
    throw new InputError(
      'bad-argument',
      `Such a problem has a whole number of ${step < 1 ? 'half ' : ''}moves, not ${moves}.`,
    );
  return stipulation;
}

/** Reads Popeye's notation, such as `h#2.5`. Case and spaces do not matter, and the signs may be as they are printed. */
export function parseStipulation(text: string): Stipulation {
  const plain = text.toLowerCase().replaceAll(/\s/g, '').replace(/[‡≠]/, '#').replace(/[‐‑–]/, '-');
  const [, series, playSign, goalSign, moves] = NOTATION.exec(plain.replace(',', '.').replace('½', '.5')) ?? [];
  if (!goalSign)
    throw new InputError('bad-argument', `${quoted(text)} is not a stipulation known here, such as ${EXAMPLES}.`);
  const goal = nameWithSign(GOAL_SIGNS, goalSign);
  const play = goal === 'diagram' && !playSign ? 'help' : nameWithSign(PLAY_SIGNS, playSign!);
  return checkStipulation({ play, goal, series: series !== undefined, moves: Number(moves) });
}

export function makeStipulation(stipulation: Stipulation): string {
  const { play, goal, series, moves } = stipulation;
  if (isProofGame(stipulation)) return `${GOAL_SIGNS[goal]}${moves.toFixed(1)}`;
  return `${series ? 'ser-' : ''}${PLAY_SIGNS[play]}${GOAL_SIGNS[goal]}${moves}`;
}

/** The player who is mated or stalemated, given the one who begins. */
export const victimOf = ({ play, moves }: Stipulation, beginner: number): number =>
  play === 'direct' || !Number.isInteger(moves) ? 1 - beginner : beginner;

/** The player who begins by custom: the second in a helpmate and in helpself play with a half move, and otherwise the first. */
export function usualBeginner(stipulation: Stipulation): number {
  if (isProofGame(stipulation) || !isHelped(stipulation)) return 0;
  return Number((stipulation.play === 'help') === Number.isInteger(stipulation.moves));
}

/** "helpmate", "series selfstalemate", "proof game" */
export function genreOf({ play, goal, series }: Omit<Stipulation, 'moves'>): string {
  if (goal === 'diagram') return 'proof game';
  return `${series ? 'series ' : ''}${play === 'direct' ? '' : play}${goal}`;
}

/** "White mates in 2" */
export function describeStipulation(
  { rules, setup }: Pick<Position, 'rules' | 'setup'>,
  stipulation: Stipulation,
): string {
  const { play, goal, series, moves } = stipulation;
  if (isProofGame(stipulation)) return `Reach this position from the array in ${moves.toFixed(1)} moves`;
  const victim = victimOf(stipulation, setup.turn);
  const [mover, other] = [playerName(rules, setup.turn), playerName(rules, 1 - setup.turn)];
  const [loser, winner] = [playerName(rules, victim), playerName(rules, 1 - victim)];
  const length = series ? `in a series of ${moves}` : `in ${moves}`;
  switch (play) {
    case 'direct':
      return `${mover} ${goal}s ${length}`;
    case 'self':
      return `${mover} forces ${other} to ${goal} ${length}`;
    case 'reflex':
      return `${mover} forces ${other} to ${goal} ${length}, and either side must ${goal} if it can`;
    case 'help':
      if (series) return `${mover} makes a series of ${moves}, and then ${other} ${goal}s`;
      return `${mover} begins, and ${loser === mover ? '' : `${loser} `}helps ${winner} to ${goal} ${length}`;
    case 'helpself':
      return `${mover} begins, and ${winner === mover ? '' : `${winner} `}helps until ${loser} can force ${winner} to ${goal}, ${length}`;
  }
}
