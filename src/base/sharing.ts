/** Gives each task in turn to the first worker that is free. It fails as soon as one does, and then gives out no more. */
export async function shareOut<Task>(
  tasks: readonly Task[],
  workers: readonly ((task: Task) => Promise<void>)[],
): Promise<void> {
  let next = 0;
  await Promise.all(
    workers.map(async (worker) => {
      try {
        while (next < tasks.length) await worker(tasks[next++]!);
      } finally {
        next = tasks.length;
      }
    }),
  );
}

export const MOST_THREADS = 256;
