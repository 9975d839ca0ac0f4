import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { listed, quoted } from '../../base/words.ts';

export function noSuchCommand(program: Command, name: string): InputError {
  const commands = listed(program.commands.map((command) => command.name()));
  return new InputError('bad-argument', `There is no command ${quoted(name)}. The commands are ${commands}.`);
}

/** Commander's own answers an unknown name with the whole of the help. */
export function addHelp(program: Command): void {
  program
    .command('help [command]')
    .description('show a command’s flags and examples')
    .allowExcessArguments()
    .allowUnknownOption()
    .action((name?: string) => {
      if (name === undefined) return program.outputHelp();
      const command = program.commands.find((candidate) => candidate.name() === name);
      if (!command) throw noSuchCommand(program, name);
      command.outputHelp();
    });
}
