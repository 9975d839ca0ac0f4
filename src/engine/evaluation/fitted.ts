/** The weights of each feature, in hundredths of a pawn. `npm run fit` writes this file. */
export const FITTED: Readonly<Record<string, readonly [early: readonly number[], late: readonly number[]]>> = {
  tempo: [[19], [6]],
  castlingRight: [[2], [-2]],
  control: [[9], [8]],
  space: [[11], [21]],
  doubled: [[-4], [-7]],
  isolated: [[-18], [4]],
  backward: [[-12], [3]],
  weakAndOpen: [[-5], [-6]],
  blocked: [[-6], [-8]],
  lastPawns: [
    [0, -2, -3],
    [-19, -17, -5],
  ],
  pawnHanging: [
    [-17, -8],
    [-24, -21],
  ],
  forked: [
    [-31, -32],
    [-30, -32],
  ],
  supported: [
    [50, 16, 12, 9, 4],
    [52, 15, 9, -9, -2],
  ],
  abreast: [
    [50, 28, 21, 4, 0],
    [50, 26, 19, 8, -15],
  ],
  unopposed: [
    [20, 9, 8, -8, -6],
    [30, 23, 10, 3, -9],
  ],
  passed: [
    [45, 30, 16, -4, -3],
    [88, 66, 38, 18, -9],
  ],
  passerBlocked: [
    [-12, -14, -3, 3, 0],
    [-28, -13, -5, 2, -3],
  ],
  passerFree: [
    [45, 23, 9, -5, -2],
    [87, 56, 26, 5, -11],
  ],
  passerEscorted: [
    [36, 18, 8, -4, 5],
    [54, 31, 13, 4, -2],
  ],
  passerOwnKing: [
    [-2, 8, 5, 3, 1],
    [-23, -10, -15, -6, 4],
  ],
  passerOtherKing: [
    [11, -2, 7, 1, 2],
    [68, 43, 33, 17, 7],
  ],
  passerUncaught: [[0], [78]],
  shield: [[12], [-7]],
  shelter: [[10], [-12]],
  storm: [[-9], [5]],
  kingOpenLane: [[-19], [-5]],
  kingToPawns: [[-2], [-22]],
  weakZone: [[10], [-3]],
  raiders: [
    [1, -5, 13, 15, 24, 29],
    [3, -2, -1, -1, 1, 0],
  ],
  flights: [
    [7, 1, 0, 2],
    [12, 5, -2, 0],
  ],
  checks: [
    [15, 6, 1, -4, 41, 30, 19, 15],
    [10, 7, 1, -1, 17, 13, 8, 3],
  ],
  danger: [
    [-2, 27, 52, 112],
    [3, 2, 12, 17],
  ],
  openLane: [
    [2, -5, 28, -7],
    [4, -5, 5, 12],
  ],
  outpost: [
    [22, 20, 9, 4],
    [10, 21, 6, -3],
  ],
  fromOwnKing: [
    [-3, -13, -2, -7],
    [0, -13, 10, 1],
  ],
  fromOtherKing: [
    [-14, 2, -5, -6],
    [-12, 10, -2, -28],
  ],
  zoneHits: [
    [1, 0, 11, 6],
    [-3, 1, 1, 14],
  ],
  safeCheck: [
    [23, 12, 34, 28],
    [8, 8, 11, 14],
  ],
  unsafeCheck: [
    [0, -2, 12, 6],
    [-6, -1, 1, 4],
  ],
  kingExposed: [
    [0, 0, -1, 18],
    [1, 0, 0, -3],
  ],
  pair: [
    [-12, 13],
    [-4, 33],
  ],
  withPawns: [
    [5, 2, 0, 2],
    [9, -13, -9, 0],
  ],
  loose: [
    [4, -9, -3, -2],
    [-6, -7, 1, 4],
  ],
  kickable: [
    [-4, -5, -11, -11],
    [-5, -15, -12, -7],
  ],
  behindPawn: [
    [9, 5, -7, -1],
    [2, 5, -1, -2],
  ],
  pawnsInDomain: [[-8], [-6]],
  pressed: [
    [-16, -6, -6, -11],
    [-14, -6, -10, -6],
  ],
  threatenedWaiting: [
    [-42, -29],
    [-44, -24],
  ],
  hangingWaiting: [
    [-43, -25],
    [-41, -21],
  ],
  threatenedToMove: [
    [-34, -14],
    [-24, -7],
  ],
  hangingToMove: [
    [-17, -4],
    [-19, -6],
  ],
  mobility: [
    [-33, -17, 16, 18],
    [-45, -19, 6, 22],
  ],
  mobilityByNature: [
    [3, 2, -4, 6],
    [-1, -2, -2, -1],
  ],
  value: [
    [-11, -10, -14, 4],
    [7, -14, 3, 17],
  ],
  greatValue: [[-35], [0]],
  officer: [
    [2, 0, -3, 5],
    [-2, -1, -4, 5],
  ],
  bound: [[-20], [-20]],
  outlook: [
    [8, 11, 8, 12],
    [3, 11, 5, 14],
  ],
  central: [
    [5, 1, -4, -9],
    [3, 6, -5, 6],
  ],
  atHome: [
    [7, -9, 7, 4],
    [-2, 0, -4, 0],
  ],
  advance: [
    [0, 18, -5],
    [-1, 10, 12],
  ],
  advanceByNature: [
    [9, 2, -3, -4],
    [12, 10, 5, 7],
  ],
  pawn: [[-38], [25]],
  pawnToGo: [
    [57, 13, 10, -15],
    [94, 41, 15, -18],
  ],
  pawnCentral: [
    [9, 16, -5, 16, -2],
    [-1, -1, -20, -5, 2],
  ],
  kingFromHome: [
    [-13, -46, -67],
    [6, 8, 42],
  ],
  kingCentral: [[-25], [17]],
  kingZone: [[-1], [0]],
  castled: [[21], [9]],
};
