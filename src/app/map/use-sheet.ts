import { useEffect, useState } from 'react';
import type { Board } from '../../geometry/board.ts';
import type { FlatMap } from '../../geometry/maps/flat-map.ts';
import { morph } from '../../geometry/maps/morph.ts';
import { easeInOut, prefersStillness } from '../picture/motion.ts';
import { glide, mapOf, type Arrangement } from './arrangement.ts';
import { sheetFrom, type Box, type Sheet } from './sheet.ts';

const GLIDE_MS = 520;
const MORPH_MS = 750;

interface Passage {
  readonly mapAt: (share: number) => FlatMap;
  readonly from: Box;
  readonly duration: number;
}

interface Showing {
  readonly arrangement: Arrangement;
  readonly goal: Sheet;
  /** What is drawn now, which is the goal unless there is a passage to it. */
  readonly sheet: Sheet;
  readonly passage?: Passage;
}

function atRest(board: Board, arrangement: Arrangement): Showing {
  const goal = sheetFrom(board, mapOf(board, arrangement));
  return { arrangement, goal, sheet: goal };
}

function setOff(before: Showing, arrangement: Arrangement): Showing {
  const { sheet } = before;
  const after = atRest(sheet.board, arrangement);
  if (prefersStillness()) return after;
  const gliding = before.passage ? undefined : glide(sheet.board, before.arrangement, arrangement);
  const mapAt = gliding ?? morph(sheet.map, after.goal.map);
  return { ...after, sheet, passage: { mapAt, from: sheet.box, duration: gliding ? GLIDE_MS : MORPH_MS } };
}

/** The view goes evenly from the first box to the last, and widens only for what would fall outside it. */
function sheetOnTheWay({ mapAt, from }: Passage, goal: Sheet, share: number): Sheet {
  const sheet = sheetFrom(goal.board, { ...mapAt(share), legends: [] });
  const [x, y, width, height] = from.map((part, index) => part + (goal.box[index]! - part) * share) as [...Box];
  const { box } = sheet;
  const [left, top] = [Math.min(x, box[0]), Math.min(y, box[1])];
  return {
    ...sheet,
    box: [left, top, Math.max(x + width, box[0] + box[2]) - left, Math.max(y + height, box[1] + box[3]) - top],
  };
}

/** The sheet to draw now, as the map goes from each arrangement of one board to the next, beginning at `first`. */
export function useSheet(
  board: Board,
  arrangement: Arrangement,
  first: Arrangement,
): { sheet: Sheet; isMoving: boolean } {
  const [showing, setShowing] = useState(() => atRest(board, first));
  if (JSON.stringify(showing.arrangement) !== JSON.stringify(arrangement)) setShowing(setOff(showing, arrangement));

  const { passage, goal } = showing;
  useEffect(() => {
    if (!passage) return undefined;
    let began: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const share = (now - (began ??= now)) / passage.duration;
      const sheet = share < 1 ? sheetOnTheWay(passage, goal, easeInOut(share)) : goal;
      setShowing((last) =>
        last.passage === passage ? { arrangement: last.arrangement, goal, sheet, ...(share < 1 && { passage }) } : last,
      );
      if (share < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [passage, goal]);

  return { sheet: showing.sheet, isMoving: passage !== undefined };
}
