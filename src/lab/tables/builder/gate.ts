/**
 * Lets threads into the steps of one draft, with no message sent for each. The first word is the step that is open,
 * and each other word is 1 while the thread of that number is inside. A thread goes in before it reads the step, and
 * the leader shuts the gate before it looks inside, so one of the two always sees the other.
 */
export type Gate = Int32Array;

const SHUT = -(2 ** 30);
const GONE = SHUT - 1;

function announce(gate: Gate, word: number, value: number): void {
  Atomics.store(gate, word, value);
  Atomics.notify(gate, word);
}

export const gateFor = (threads: number): Gate => new Int32Array(new SharedArrayBuffer(4 * threads)).fill(SHUT, 0, 1);

export const open = (gate: Gate, step: number): void => announce(gate, 0, step);

/** Sends its threads away. */
export const remove = (gate: Gate): void => announce(gate, 0, GONE);

export const isRemoved = (gate: Gate): boolean => Atomics.load(gate, 0) === GONE;

/** Lets no more in, and gives each thread some time to leave. Returns the first that has not. */
export function shut(gate: Gate, milliseconds: number): number | undefined {
  Atomics.store(gate, 0, SHUT);
  for (let thread = 1; thread < gate.length; thread++) {
    Atomics.wait(gate, thread, 1, milliseconds);
    if (Atomics.load(gate, thread) === 1) return thread;
  }
  return undefined;
}

/** Works at each step that is opened, until the gate is removed. A thread whose work throws stays inside. */
export function attend(gate: Gate, thread: number, work: (step: number) => boolean): void {
  while (!isRemoved(gate)) {
    Atomics.store(gate, thread, 1);
    const step = Atomics.load(gate, 0);
    if (step > SHUT) while (work(step));
    announce(gate, thread, 0);
    if (step !== GONE) Atomics.wait(gate, 0, step);
  }
}
