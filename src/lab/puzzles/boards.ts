/** The games that have a collection of puzzles. The collections themselves are loaded only when one is opened. */
export const PUZZLE_BOARDS: readonly string[] = [
  '4-6-10',
  '5-6-6',
  '3-4-5-4',
  'globe-1',
  'globe-2',
  'globe-3',
  'cylinder',
  'total',
  'jester',
];
