export const BETZA_HELP =
  'In Betza’s notation, W F D A N C Z leap, and R B Q or a doubled letter ride. Before a letter, m only moves, c only captures, p and g hop, and f b s go forward, back and sideways.';
