import { rmSync } from 'node:fs';

/** Commands under test keep their tables in a folder of their own, and none is left from an earlier build. */
export function setup() {
  process.env.ANTIPODE_TABLES = `${process.cwd()}/.cache/test-tables`;
  rmSync(process.env.ANTIPODE_TABLES, { recursive: true, force: true });
}
