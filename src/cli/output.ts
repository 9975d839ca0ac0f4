import { getSystemErrorMap } from 'node:util';

/** The exit status for input that is refused. */
export const BAD_INPUT = 2;

/** The exit status when the result could not be written. */
export const NOT_WRITTEN = 1;

/** Node reports nothing of a write that a full disk cuts short, so the newline goes in a second, which then fails. */
export function print(text: string): void {
  process.stdout.write(text);
  process.stdout.write('\n');
}

/** Tells of a fault on standard error. */
export const complain = (text: string): void => console.error(`antipode: ${text}`);

/** Tells of something that did no harm. */
export const warn = (text: string): void => complain(`warning: ${text}`);

/** Prints a command's result: as JSON for programs, or as lines for people. */
export function report(flags: { readonly json?: boolean }, data: unknown, forPeople: () => readonly string[]): void {
  print(flags.json ? JSON.stringify(data) : forPeople().join('\n'));
}

/** Rows with their columns lined up: numbers to the right, and text to the left. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const shown = (value: string | number | undefined): string => value?.toLocaleString('en') ?? '';
  const widthOf = (column: number): number => Math.max(...rows.map((row) => shown(row[column]).length));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const numeric = widths.map((_, column) => rows.some((row) => typeof row[column] === 'number'));
  return rows.map((row) =>
    row
      .map((value, column) => shown(value)[numeric[column] ? 'padStart' : 'padEnd'](widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

export const examples = (...commands: string[]): string =>
  `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;

/** What went wrong with a file or a socket, in the system's words. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export const secondsSince = (start: number): number => Math.round(1000 * (performance.now() - start)) / 1e6;

/** Runs some work, and returns its result with the seconds that it took. */
export function timed<T>(work: () => T): [result: T, seconds: number] {
  const start = performance.now();
  return [work(), secondsSince(start)];
}
