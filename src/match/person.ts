/** The seat of a person at this screen. Any higher number is a level of the computer's. */
export const PERSON = 0;

/** The side that a game is seen from: the first person's, or with none, the first player's. */
export const sideOfPerson = (seats: readonly number[]): number => Math.max(seats.indexOf(PERSON), 0);
