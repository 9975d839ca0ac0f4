import { solveInfo, stipulationOf } from '../../src/library/problems.ts';

/** What the library's `solve` gives, for one of our own positions. */
export const solve = ({ rules, setup }, problem) =>
  solveInfo({ game: rules, setup, stipulation: stipulationOf(problem) }, [], problem);
