export const NO_ROW = -1;

/** The step that comes before the plies. Each of those is known by the code of the entries that it finds. */
export const SURVEY = 0;
