import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { FITTED } from '../src/engine/evaluation/fitted.ts';
import { lossOf, regress } from './regression.ts';
import { isHeldBack, Sampler } from './samples.ts';
import { selfPlay } from './self-play.ts';

// Fits the evaluation's weights to games of the engine against itself. docs/performance.md has the method.

const FILE = 'src/engine/evaluation/fitted.ts';

/** The weights as they are: each one's worth with full armies, and next its worth with none. */
function presentWeights({ features, count }: Sampler): Float64Array {
  const weights = new Float64Array(2 * count);
  for (const [name, { first }] of features)
    FITTED[name]?.forEach((worths, phase) =>
      worths.forEach((worth, at) => (weights[2 * (first + at) + phase] = worth)),
    );
  return weights;
}

function write({ features }: Sampler, weights: Float64Array): void {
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

function fit(files: readonly string[]): void {
  const sampler = new Sampler();
  const samples = files.flatMap((file) => sampler.read(file));
  const held = samples.filter(({ game }) => isHeldBack(game));
  const taught = samples.filter(({ game }) => !isHeldBack(game));
  const before = presentWeights(sampler);
  const after = regress(taught, before);
  console.log(`${samples.length} positions, ${before.length} weights`);
  console.log(
    `Loss on games held back: ${lossOf(held, before).toFixed(5)} before, ${lossOf(held, after).toFixed(5)} after`,
  );
  write(sampler, after);
}

const program = new Command('fit');
program
  .command('play <file> <games> <seed>')
  .description('add games of the engine against itself to a file')
  .action((file: string, games: string, seed: string) => selfPlay(file, Number(games), Number(seed)));
program.command('weights <files...>').description(`fit the weights to those games, and write ${FILE}`).action(fit);
program.parse();
