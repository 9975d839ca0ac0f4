import { row, side, startOf, task } from './cursor';
import { Front } from './records';
import { rows, width } from './site';
import { bit, Row } from './span';

/** A task's rows are marked in runs of 64. */
export function runs(): i32 {
  return (rows + 63) >> 6;
}

export function marksOf(front: Front, anyTask: i32): Row {
  return front.marks.from(anyTask * runs());
}

/** Notes that the cursor's row has entries in a front. */
export function mark(front: Front): void {
  marksOf(front, task)[row >> 6] |= bit(row);
  // Threads would pass these words to and fro, if each wrote them every time.
  if (front.used[task]) return;
  front.used[task] = 1;
  front.sides[side] = 1;
}

function wordsIn(run: i32): i32 {
  return min(64, rows - (run << 6)) * width();
}

/** Adds another task's rows to the cursor's task in a set. It takes whole runs, two words at a time. */
export function pour(front: Front, other: i32, set: Row): void {
  const marks = marksOf(front, other);
  for (let run = 0; run < runs(); run++) {
    if (marks[run] === 0) continue;
    const from = front.words.from(startOf(other, run << 6));
    const into = set.from(startOf(task, run << 6));
    const count = wordsIn(run);
    for (let word = 0; word < count - 1; word += 2)
      v128.store(into.address(word), v128.or(v128.load(into.address(word)), v128.load(from.address(word))));
    into[count - 1] |= from[count - 1];
  }
}

/** Empties the cursor's task. */
export function clear(front: Front): void {
  if (!front.used[task]) return;
  front.used[task] = 0;
  const marks = marksOf(front, task);
  for (let run = 0; run < runs(); run++) {
    const words = front.words.from(startOf(task, run << 6));
    for (let left = marks[run]; left !== 0; left &= left - 1)
      for (let word = 0; word < width(); word++) words[i32(ctz(left)) * width() + word] = 0;
    marks[run] = 0;
  }
}
