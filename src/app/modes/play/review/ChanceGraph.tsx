import { useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { minBy } from '../../../../base/collections.ts';
import { clamp, sum } from '../../../../base/numbers.ts';
import { withArticle } from '../../../../base/words.ts';
import { percent } from '../../../../lab/review/words.ts';
import type { Match } from '../../../../match/match.ts';
import { playerName } from '../../../../rules/rules.ts';
import { endOfTurn, nameOfTurn, playedTurnsOf, turnsBegun, type Finding } from '../../../model/review/findings.ts';
import { sideColours } from '../../../../drawing/palette.ts';
import { dispatch } from '../playing.ts';
import { GradeSign } from './GradeSign.tsx';

/** A press within so many pixels of a mark is meant for it. */
const REACH = { mouse: 5, finger: 12 };
const TURNS_TO_A_PAGE = 10;

interface Props {
  readonly match: Match;
  readonly findings: readonly Finding[];
  /** Each player's share, at the start and after each turn that has been reviewed. */
  readonly chances: readonly (readonly number[])[];
}

/** The winning chances through a game, as a band for each player. It is also a slider that goes through the turns. */
export function ChanceGraph({ match, findings, chances }: Props): ReactElement {
  const { game, record } = match;
  const [turns, current] = [playedTurnsOf(record), turnsBegun(match)];
  const [pointed, setPointed] = useState<number>();
  const across = (point: number): string => `${(100 * point) / turns.length}%`;

  const go = (to: number): void => {
    const point = clamp(to, 0, turns.length);
    dispatch({ type: 'go', to: [point === 0 ? 0 : endOfTurn(turns[point - 1]!)] });
  };

  const pointUnder = ({ currentTarget, clientX, pointerType }: PointerEvent): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const gap = (point: number): number => Math.abs(left + (width * point) / turns.length - clientX);
    const mark = minBy(
      findings.flatMap(({ grade }, turn) => (grade ? turn + 1 : [])),
      gap,
    );
    if (mark !== undefined && gap(mark) <= REACH[pointerType === 'touch' ? 'finger' : 'mouse']) return mark;
    return clamp(Math.round((turns.length * (clientX - left)) / width), 0, turns.length);
  };

  const onPointerMove = (event: PointerEvent): void => {
    const isDragging = event.currentTarget.hasPointerCapture(event.pointerId);
    const point = pointUnder(event);
    setPointed(point);
    if (isDragging && point !== current) go(point);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Readonly<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: TURNS_TO_A_PAGE,
      PageUp: -TURNS_TO_A_PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(current + step);
  };

  const nameAt = (point: number): string => (point === 0 ? 'The start' : nameOfTurn(record, turns[point - 1]!));
  const grade = findings[current - 1]?.grade;
  const standing =
    chances[current]?.map((share, player) => `${playerName(game, player)} ${percent(share)}`).join(', ') ??
    'Not reviewed yet';

  // The first player's band is at the bottom, and each is drawn over the next one's.
  const edgeOf = (player: number): string =>
    chances.map((shares, point) => `${point},${(100 * (1 - sum(shares.slice(0, player + 1)))).toFixed(1)}`).join(' ');
  const shown = pointed !== undefined && pointed <= turns.length ? pointed : undefined;

  return (
    <div className="chance-graph">
      <div
        role="slider"
        tabIndex={0}
        aria-label="Winning chances, move by move"
        aria-valuemin={0}
        aria-valuemax={turns.length}
        aria-valuenow={current}
        aria-valuetext={`${nameAt(current)}${grade ? `, ${withArticle(grade)}` : ''}. ${standing}.`}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          go(pointUnder(event));
        }}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setPointed(undefined)}
      >
        <svg className="bands" viewBox={`0 0 ${turns.length} 100`} preserveAspectRatio="none" aria-hidden>
          {chances.length > 0 &&
            game.players
              .map((side, player) => (
                <polygon
                  key={side}
                  points={`0,100 ${edgeOf(player)} ${chances.length - 1},100`}
                  fill={sideColours(side).body}
                />
              ))
              .toReversed()}
          {game.players.slice(1).map((side, edge) => {
            const level = (100 * (edge + 1)) / game.players.length;
            return <line key={side} x1={0} x2={turns.length} y1={level} y2={level} />;
          })}
        </svg>
        <span className="cursor" style={{ left: across(current) }} />
        {findings.map(({ grade: mark, player }, turn) => {
          const shares = chances[turn + 1]!;
          // Of two players a mark rides the edge between them. Of three, it is in the middle of its player's band.
          const height = shares.length === 2 ? shares[0]! : sum(shares.slice(0, player)) + shares[player]! / 2;
          return (
            mark && <GradeSign key={turn} grade={mark} style={{ left: across(turn + 1), bottom: `${100 * height}%` }} />
          );
        })}
        {shown !== undefined && (
          <span className="tip" style={{ left: across(shown), translate: `-${across(shown)}` }} aria-hidden>
            {nameAt(shown)}
          </span>
        )}
      </div>
    </div>
  );
}
