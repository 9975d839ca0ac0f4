#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../base/errors.ts';
import { BAD_INPUT } from './output.ts';
import { makeProgram } from './program.ts';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await makeProgram().parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(`antipode: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
