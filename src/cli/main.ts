#!/usr/bin/env node
import { causeOf, complain, NOT_WRITTEN } from './output.ts';
import { run } from './program.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code === 'EPIPE') process.exit();
  complain(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(NOT_WRITTEN);
});
// With nowhere to tell of a fault, the exit status must do.
process.stderr.on('error', () => undefined);

await run(process.argv.slice(2));
