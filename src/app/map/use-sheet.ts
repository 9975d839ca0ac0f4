import { useEffect, useState } from 'react';
import { sum } from '../../base/numbers.ts';
import type { Board } from '../../geometry/board.ts';
import { prefersReducedMotion } from '../picture/motion.ts';
import { easeInOut } from '../../drawing/journeys.ts';
import { mapOf, type Arrangement } from '../../drawing/arrangement.ts';
import { legsBetween, mapOnLegs, shortCut, type Leg } from './transition.ts';
import { sheetFrom, type Box, type Sheet } from '../../drawing/sheet.ts';

interface Transition {
  readonly legs: readonly Leg[];
  readonly from: Box;
}

interface Showing {
  readonly arrangement: Arrangement;
  readonly goal: Sheet;
  /** What is drawn now, which is the goal unless there is a transition to it. */
  readonly sheet: Sheet;
  readonly transition?: Transition;
}

function atRest(board: Board, arrangement: Arrangement): Showing {
  const goal = sheetFrom(board, mapOf(board, arrangement));
  return { arrangement, goal, sheet: goal };
}

function headingFor(before: Showing, arrangement: Arrangement): Showing {
  const { sheet } = before;
  const after = atRest(sheet.board, arrangement);
  if (prefersReducedMotion()) return after;
  const legs = before.transition
    ? [shortCut(sheet.map, after.goal.map)]
    : legsBetween(sheet.board, before.arrangement, arrangement);
  return { ...after, sheet, transition: { legs, from: sheet.box } };
}

/** The view goes evenly from the first box to the last, and draws back for what would fall outside it without changing shape. */
function sheetOnTheWay({ legs, from }: Transition, goal: Sheet, share: number): Sheet {
  const sheet = sheetFrom(goal.board, { ...mapOnLegs(legs, share), legends: [] });
  const [x, y, width, height] = from.map((part, index) => part + (goal.box[index]! - part) * share) as [...Box];
  const [left, top] = [Math.min(x, sheet.box[0]), Math.min(y, sheet.box[1])];
  const across = Math.max(x + width, sheet.box[0] + sheet.box[2]) - left;
  const down = Math.max(y + height, sheet.box[1] + sheet.box[3]) - top;
  const grown = Math.max(across / width, down / height);
  return {
    ...sheet,
    box: [left + (across - grown * width) / 2, top + (down - grown * height) / 2, grown * width, grown * height],
  };
}

/** The sheet to draw now, as the map goes from each arrangement of one board to the next, beginning at `first`. */
export function useSheet(
  board: Board,
  arrangement: Arrangement,
  first: Arrangement,
): { sheet: Sheet; isMoving: boolean } {
  const [showing, setShowing] = useState(() => atRest(board, first));
  if (JSON.stringify(showing.arrangement) !== JSON.stringify(arrangement)) setShowing(headingFor(showing, arrangement));

  const { transition, goal } = showing;
  useEffect(() => {
    if (!transition) return undefined;
    let began: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const share = (now - (began ??= now)) / sum(transition.legs.map(({ duration }) => duration));
      const sheet = share < 1 ? sheetOnTheWay(transition, goal, easeInOut(share)) : goal;
      setShowing((last) =>
        last.transition === transition
          ? { arrangement: last.arrangement, goal, sheet, ...(share < 1 && { transition }) }
          : last,
      );
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [transition, goal]);

  return { sheet: showing.sheet, isMoving: transition !== undefined };
}
