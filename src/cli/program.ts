import { Command, CommanderError } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { InputError } from '../base/errors.ts';
import { BAD_INPUT, complain, examples } from './output.ts';

type Loader = () => Promise<(program: Command) => void>;

/** In the order of the help. */
const COMMANDS: Readonly<Record<string, Loader>> = {
  games: async () => (await import('./commands/games.ts')).addGames,
  board: async () => (await import('./commands/board.ts')).addBoard,
  moves: async () => (await import('./commands/moves.ts')).addMoves,
  perft: async () => (await import('./commands/perft.ts')).addPerft,
  table: async () => (await import('./commands/table.ts')).addTable,
  probe: async () => (await import('./commands/probe.ts')).addProbe,
  cache: async () => (await import('./commands/cache.ts')).addCache,
  solve: async () => (await import('./commands/solve.ts')).addSolve,
  compose: async () => (await import('./commands/compose.ts')).addCompose,
  claims: async () => (await import('./commands/claims.ts')).addClaims,
  best: async () => (await import('./commands/best.ts')).addBest,
  playtest: async () => (await import('./commands/playtest.ts')).addPlaytest,
  replay: async () => (await import('./commands/replay.ts')).addReplay,
  diagram: async () => (await import('./commands/diagram.ts')).addDiagram,
  host: async () => (await import('./commands/host.ts')).addHost,
};

const EVERYTHING: readonly Loader[] = [
  async () => (await import('./commands/serve.ts')).addServe,
  ...Object.values(COMMANDS),
  async () => (await import('./commands/help.ts')).addHelp,
];

/** Loading every command takes longer than running most of them, so one that is named first comes alone. */
const neededFor = (first: string): readonly Loader[] =>
  Object.hasOwn(COMMANDS, first) ? [COMMANDS[first]!] : first === '--version' ? [] : EVERYTHING;

/** The program, with as much of it as its first argument can lead to. */
async function makeProgram(first: string = ''): Promise<Command> {
  const program = new Command('antipode')
    .description('Chess on boards that are not flat. With no command, serves the app and opens it in your browser.')
    .version(version)
    .enablePositionalOptions()
    .passThroughOptions()
    .exitOverride()
    .configureOutput({
      outputError: (message, write) =>
        write(
          `antipode: ${message
            .replace(/^error: /, '')
            .trim()
            .replaceAll(/\p{Cc}+/gu, ' ')}\n`,
        ),
    })
    .addHelpText(
      'after',
      examples(
        'antipode',
        'antipode board 4-6-10 --cell a2',
        'antipode moves globe-3 --position "white: Ke1 BX; black: Ka8"',
      ),
    );
  for (const add of await Promise.all(neededFor(first).map((load) => load()))) add(program);
  return program;
}

/** Carries out a command line, and leaves its status in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    const program = await makeProgram(args[0]);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) complain(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
  }
}
