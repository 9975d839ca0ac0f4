/** The weights of each feature, in hundredths of a pawn. `npm run fit` writes this file. */
export const FITTED: Readonly<Record<string, readonly [early: readonly number[], late: readonly number[]]>> = {
  tempo: [[19], [6]],
  castlingRight: [[1], [-1]],
  control: [[7], [9]],
  space: [[11], [26]],
  doubled: [[-1], [-10]],
  isolated: [[-15], [1]],
  backward: [[-12], [4]],
  weakAndOpen: [[-2], [-9]],
  blocked: [[-7], [-8]],
  lastPawns: [
    [0, -2, -2],
    [-16, -20, -7],
  ],
  pawnHanging: [
    [-19, -9],
    [-26, -24],
  ],
  forked: [
    [-31, -32],
    [-30, -31],
  ],
  supported: [
    [50, 15, 13, 7, 9],
    [51, 11, 9, -11, 1],
  ],
  abreast: [
    [50, 28, 23, 5, 0],
    [50, 26, 23, 7, -14],
  ],
  unopposed: [
    [20, 7, 3, -7, -8],
    [30, 23, 7, 1, -10],
  ],
  passed: [
    [45, 30, 19, -5, -3],
    [90, 71, 41, 22, -9],
  ],
  passerBlocked: [
    [-12, -12, -2, 3, -1],
    [-27, -12, -4, 3, -5],
  ],
  passerFree: [
    [45, 24, 10, -5, -2],
    [90, 59, 28, 6, -12],
  ],
  passerEscorted: [
    [38, 19, 11, -5, 5],
    [56, 35, 15, 4, -3],
  ],
  passerOwnKing: [
    [-3, 8, 4, 2, 2],
    [-23, -12, -16, -8, 3],
  ],
  passerOtherKing: [
    [12, -5, 3, 1, 2],
    [68, 44, 33, 15, 6],
  ],
  passerUncaught: [[0], [74]],
  shield: [[13], [-4]],
  shelter: [[15], [-16]],
  storm: [[-9], [13]],
  kingOpenLane: [[-20], [-4]],
  kingToPawns: [[0], [-21]],
  weakZone: [[9], [-1]],
  raiders: [
    [2, -3, 13, 12, 24, 28],
    [5, -1, 0, -4, 1, 0],
  ],
  flights: [
    [7, 1, 2, 1],
    [12, 4, -2, 3],
  ],
  checks: [
    [14, 5, 0, -5, 42, 32, 21, 19],
    [11, 8, 2, -3, 17, 14, 10, 3],
  ],
  danger: [
    [0, 27, 52, 111],
    [2, -1, 12, 17],
  ],
  openLane: [
    [1, -5, 25, -4],
    [4, -1, 4, 14],
  ],
  outpost: [
    [28, 21, 6, 1],
    [12, 22, 4, -3],
  ],
  fromOwnKing: [
    [-3, -10, -3, -3],
    [2, -15, 10, 0],
  ],
  fromOtherKing: [
    [-13, 2, -1, -7],
    [-13, 9, 0, -29],
  ],
  zoneHits: [
    [0, -2, 10, 3],
    [-4, 0, 0, 17],
  ],
  safeCheck: [
    [24, 11, 36, 30],
    [8, 4, 15, 17],
  ],
  unsafeCheck: [
    [-1, -3, 14, 6],
    [-7, 4, 1, 5],
  ],
  kingExposed: [
    [1, 0, -1, 16],
    [3, 0, 1, -2],
  ],
  pair: [
    [-9, 11],
    [-9, 36],
  ],
  withPawns: [
    [9, 4, -4, 2],
    [5, -13, -14, 0],
  ],
  loose: [
    [2, -8, -4, -3],
    [-5, -3, 0, 3],
  ],
  kickable: [
    [-4, -6, -13, -10],
    [-6, -16, -13, -7],
  ],
  behindPawn: [
    [9, 6, -6, -3],
    [1, 5, -3, -4],
  ],
  pawnsInDomain: [[-8], [-4]],
  pressed: [
    [-16, -7, -5, -13],
    [-17, -5, -10, -7],
  ],
  threatenedWaiting: [
    [-42, -32],
    [-44, -25],
  ],
  hangingWaiting: [
    [-43, -26],
    [-42, -21],
  ],
  threatenedToMove: [
    [-36, -10],
    [-25, -6],
  ],
  hangingToMove: [
    [-18, -4],
    [-20, -6],
  ],
  mobility: [
    [-36, -16, 17, 17],
    [-44, -16, 4, 18],
  ],
  mobilityByNature: [
    [3, 2, -5, 10],
    [-1, -3, -6, -1],
  ],
  value: [
    [-13, -8, -13, 7],
    [9, -12, 4, 15],
  ],
  greatValue: [[-37], [1]],
  officer: [
    [5, 0, -4, 6],
    [-2, -1, -4, 5],
  ],
  bound: [[-24], [-26]],
  outlook: [
    [8, 11, 10, 15],
    [2, 14, 6, 14],
  ],
  central: [
    [8, 0, -7, -5],
    [2, 10, -7, 7],
  ],
  atHome: [
    [10, -5, 5, 5],
    [-3, 1, -4, 0],
  ],
  advance: [
    [-3, 19, -2],
    [3, 10, 9],
  ],
  advanceByNature: [
    [7, 3, -5, 0],
    [13, 4, 5, 8],
  ],
  pawn: [[-39], [25]],
  pawnToGo: [
    [59, 15, 13, -19],
    [99, 38, 17, -16],
  ],
  pawnCentral: [
    [9, 16, -9, 18, -4],
    [1, 2, -18, -4, 4],
  ],
  kingFromHome: [
    [-10, -45, -66],
    [7, 12, 42],
  ],
  kingCentral: [[-25], [12]],
  kingZone: [[1], [-1]],
  castled: [[19], [8]],
};
