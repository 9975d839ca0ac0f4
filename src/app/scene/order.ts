/** The order of drawing. Trails and pieces come after the tiles, among what is transparent, so that no glass can hide them. */
export const ORDER = {
  tiles: -5,
  farLines: -4,
  shafts: -4,
  ghosts: -3,
  labels: -3,
  trails: -2,
  pieces: -1,
  decals: 1,
  badges: 2,
} as const;
