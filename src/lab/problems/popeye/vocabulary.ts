import type { Options } from '../../../games/definition.ts';
import type { PieceKind } from '../../../rules/pieces.ts';

// Popeye's English words, from its manual, py-engl.txt, and what each is here.

/** The commands that a problem lies between. */
export const BOUNDARIES = ['beginproblem', 'nextproblem', 'endproblem'] as const;

export const COMMANDS = [
  'beginproblem',
  'nextproblem',
  'endproblem',
  'twin',
  'zeroposition',
  'remark',
  'author',
  'origin',
  'title',
  'award',
  'protocol',
  'latex',
  'condition',
  'option',
  'stipulation',
  'sstipulation',
  'forsyth',
  'pieces',
] as const;

/** How a file begins in its other two languages. */
export const FOREIGN_BEGINNINGS: Readonly<Record<string, string>> = {
  anfangproblem: 'German',
  debutprobleme: 'French',
};

export const COLOURS = ['white', 'black', 'neutral'] as const;

export const TWINNINGS = [
  'continued',
  'move',
  'exchange',
  'remove',
  'substitute',
  'add',
  'rotate',
  'mirror',
  'shift',
  'polishtype',
  'stipulation',
  'condition',
] as const;

/** The conditions that are exactly a rule of ours. */
export const CONDITIONS: Readonly<Record<string, Options>> = {
  gridchess: { grid: 'on' },
  monochromchess: { monochrome: 'on' },
};

/** Options that ask for what is always done here. */
export const USUAL_OPTIONS = ['try', 'setplay', 'variations', 'intelligent', 'nowk', 'nobk'] as const;

/** Options that only shape what Popeye prints. */
export const PRINTING_OPTIONS = [
  'movenumbers',
  'noboard',
  'nothreat',
  'noshortvariations',
  'beep',
  'suppressgrid',
  'writegrid',
] as const;

export const OPTIONS_WITH_EFFECT = [
  'whitetoplay',
  'duplex',
  'halfduplex',
  'nocastling',
  'enpassant',
  'maxtime',
  'maxsolutions',
  'defence',
] as const;

/** Its knight is S, since N is the nightrider. */
export const USUAL_WALKS: Readonly<Record<string, PieceKind>> = { k: 'K', q: 'Q', r: 'R', b: 'B', s: 'N', p: 'P' };

/** The fairy pieces that Betza's notation can describe, each with the letter that it gets if that is free. */
export const FAIRY_WALKS: Readonly<Record<string, readonly [letter: PieceKind, move: string, name: string]>> = {
  g: ['G', 'gQ', 'grasshopper'],
  rh: ['H', 'gR', 'rook hopper'],
  bh: ['I', 'gB', 'bishop hopper'],
  nh: ['J', 'gNN', 'nightrider hopper'],
  li: ['L', 'pQ', 'lion'],
  rl: ['T', 'pR', 'rook lion'],
  bl: ['U', 'pB', 'bishop lion'],
  nl: ['J', 'pNN', 'nightrider lion'],
  n: ['H', 'NN', 'nightrider'],
  we: ['W', 'W', 'wazir'],
  fe: ['F', 'F', 'fers'],
  al: ['A', 'A', 'alfil'],
  da: ['D', 'D', 'dabbaba'],
  ca: ['C', 'C', 'camel'],
  z: ['Z', 'Z', 'zebra'],
  cr: ['C', 'CC', 'camelrider'],
  zr: ['Z', 'ZZ', 'zebrarider'],
  gn: ['U', 'NC', 'gnu'],
  bi: ['I', 'CZ', 'bison'],
  ok: ['O', 'NZ', 'okapi'],
  sq: ['U', 'DAN', 'squirrel'],
  ek: ['E', 'WF', 'erlking'],
  em: ['E', 'RN', 'empress'],
  pr: ['I', 'BN', 'princess'],
  am: ['A', 'QN', 'amazon'],
  wa: ['W', 'RNN', 'waran'],
  et: ['E', 'QNN', 'elephant'],
  ma: ['M', 'nN', 'mao'],
  pa: ['O', 'mRcpR', 'pao'],
  va: ['V', 'mBcpB', 'vao'],
  le: ['L', 'mQcpQ', 'leo'],
  na: ['J', 'mNNcpNN', 'nao'],
};

/** For a fairy piece whose own letter is taken. S is not among them, as it would be read as a knight. */
export const SPARE_LETTERS: readonly PieceKind[] = Array.from('ACDEFGHIJLMOTUVWZ');
