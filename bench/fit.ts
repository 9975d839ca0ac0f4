import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { range } from '../src/base/numbers.ts';
import { FITTED } from '../src/engine/evaluation/fitted.ts';
import { Network } from './network.ts';
import { lossOf, regress, scoreOf } from './regression.ts';
import { isHeldBack, Sampler, type Sample } from './samples.ts';
import { selfPlay } from './self-play.ts';

// Fits the evaluation's weights to games of the engine against itself. docs/performance.md has the method.

const FILE = 'src/engine/evaluation/fitted.ts';
const PASSES = 4;

/** The weights as they are: each one's worth with full armies, and next its worth with none. */
function presentWeights({ features, count }: Sampler): Float64Array {
  const weights = new Float64Array(2 * count);
  for (const [name, { first }] of features)
    FITTED[name]?.forEach((worths, phase) =>
      worths.forEach((worth, at) => (weights[2 * (first + at) + phase] = worth)),
    );
  return weights;
}

function write({ sampler: { features }, weights }: Fit): void {
  const lines = [...features].map(([name, { first, length }]) => {
    const worths = (phase: number): number[] =>
      Array.from({ length }, (_, at) => Math.round(weights[2 * (first + at) + phase]!));
    return `${name}: ${JSON.stringify([worths(0), worths(1)])},`;
  });
  const type = 'Readonly<Record<string, readonly [early: readonly number[], late: readonly number[]]>>';
  const comment = '/** The weights of each feature, in hundredths of a pawn. `npm run fit` writes this file. */';
  writeFileSync(FILE, `${comment}\nexport const FITTED: ${type} = {\n${lines.join('\n')}\n};\n`);
  execFileSync('npx', ['prettier', '--write', FILE]);
}

interface Fit {
  readonly sampler: Sampler;
  readonly taught: readonly Sample[];
  readonly held: readonly Sample[];
  readonly weights: Float64Array;
}

function fit(files: readonly string[]): Fit {
  const sampler = new Sampler();
  const samples = files.flatMap((file) => sampler.read(file));
  const held = samples.filter(({ game }) => isHeldBack(game));
  const taught = samples.filter(({ game }) => !isHeldBack(game));
  const before = presentWeights(sampler);
  const weights = regress(taught, before);
  const losses = [before, weights].map((tried) => lossOf(held, (sample) => scoreOf(sample, tried)).toFixed(5));
  console.log(`${samples.length} positions, ${weights.length} weights`);
  console.log(`Loss on the games held back: ${losses[0]} before, and ${losses[1]} after`);
  return { sampler, taught, held, weights };
}

function tryNetwork({ taught, held, weights }: Fit): void {
  const network = new Network((sample) => scoreOf(sample, weights));
  for (const pass of range(PASSES)) {
    network.learn(taught);
    const losses = [taught, held].map((samples) => lossOf(samples, (sample) => network.scoreOf(sample)).toFixed(5));
    console.log(`With the network, pass ${pass + 1}: ${losses[0]} on the games taught, and ${losses[1]} on the others`);
  }
}

const program = new Command('fit');
program
  .command('play <file> <games> <seed>')
  .description('add games of the engine against itself to a file')
  .action((file: string, games: string, seed: string) => selfPlay(file, Number(games), Number(seed)));
program
  .command('weights <files...>')
  .description(`fit the weights to those games, and write ${FILE}`)
  .action((files: string[]) => write(fit(files)));
program
  .command('network <files...>')
  .description('see whether a small network would judge those games better')
  .action((files: string[]) => tryNetwork(fit(files)));
program.parse();
