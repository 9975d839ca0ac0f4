// Composes the collections of puzzles: of the games named on the command line, or of all.
import { readFileSync, writeFileSync } from 'node:fs';

const { loadGame } = await import(new URL('../dist/node/index.js', import.meta.url).href);
const FILE = new URL('../src/lab/puzzles/collections.json', import.meta.url);
/** So long that the work, and never the clock, ends each search. */
const SECONDS = 3600;
const IN_A_GRADE = 4;
const MOST_SEARCHES = 10;
/** A key that checks or captures costs this much, and so does a lack of variations. */
const GRAVE = -6;

// A grade is made from some briefs in turn. A brief is a stipulation, material, and how many pieces may be added.

/** On a solid, a rook or a queen mates almost by itself. */
const SOLIDS = [
  ['#1 KRvKP 1', '#1 KBNvK 2'],
  ['#2 KNNvK 1', '#2 KBvK 3'],
  ['#2 KNvKP 4', '#2 KBNvKN 3'],
  ['#3 KNNvK 1', '#3 KBvKP 2'],
];
const SQUARES = [
  ['#1 KQvKP 1', '#1 KRBvK 2'],
  ['#2 KQvK 2', '#2 KNNvK 1'],
  ['#2 KRvKP 4', '#2 KBNvKP 3'],
  ['#3 KBNvK 0', '#3 KRvKP 1'],
];
const PLANS = {
  '4-6-10': SOLIDS,
  '5-6-6': SOLIDS,
  '3-4-5-4': SOLIDS,
  'globe-1': SQUARES,
  'globe-2': SQUARES,
  'globe-3': SQUARES,
  cylinder: SQUARES,
  total: [['#1 KQRvK 1'], ['#1 KRRBNvKR 3'], ['#2 KQRvK 1'], ['#2 KQRNvKP 1']],
  jester: [
    ['#1 KQRvK 0', '#1 KRRBvK 0'],
    ['#1 KQRvKvK 2', '#1 KQBNvK 1'],
    ['#1 KQRBvKNvK 2', '#1 KRRBNvKJvKP 1'],
    ['#1 KQRBNvKRPvKBP 2', '#1 KQRRBNvKJPvKNP 2'],
  ],
};

const pointsOf = (reason) => Number(/\((.[\d.]+)\)$/.exec(reason)[1].replace('−', '-'));

/** The problems that have no grave flaw, from one brief after another until there are enough. */
function problemsFor(game, briefs) {
  const found = new Map();
  for (let seed = 1; found.size < IN_A_GRADE; seed++) {
    if (seed > MOST_SEARCHES) throw new Error(`${game.id} has too few good problems for ${briefs.join(' and ')}.`);
    const [stipulation, material, add] = briefs[(seed - 1) % briefs.length].split(' ');
    const count = Math.min(IN_A_GRADE / 2, IN_A_GRADE - found.size);
    const options = { stipulation, add: Number(add), count, seed, seconds: SECONDS };
    for (const { position, reasons } of game.compose(material, options)) {
      const praise = reasons.filter((reason) => pointsOf(reason) > 0).map((reason) => reason.replace(/ \S+$/, ''));
      if (reasons.every((reason) => pointsOf(reason) > GRAVE))
        found.set(position, { stipulation, position, reasons: praise });
    }
  }
  return [...found.values()];
}

/** Within a grade, a puzzle with fewer moves to choose from comes first. */
const gradeOf = (game, briefs, grade) =>
  problemsFor(game, briefs)
    .toSorted((a, b) => game.position(a.position).moves().length - game.position(b.position).moves().length)
    .map((puzzle) => ({ grade, ...puzzle }));

const collections = JSON.parse(readFileSync(FILE, 'utf8'));
for (const id of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PLANS)) {
  const game = loadGame(id);
  collections[id] = PLANS[id].flatMap((briefs, grade) => gradeOf(game, briefs, grade));
  const lists = Object.keys(PLANS).flatMap((other) =>
    collections[other]
      ? `"${other}": [\n${collections[other].map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]`
      : [],
  );
  writeFileSync(FILE, `{\n${lists.join(',\n')}\n}\n`);
  console.log(`${id}: ${collections[id].length} puzzles, after ${Math.round(process.cpuUsage().user / 1e6)} s`);
}
