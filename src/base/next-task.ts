/** Lets a thread's other business in. A timer would leave it idle: for 1 ms in Node, and 4 ms in a browser. */
export async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.addEventListener('message', resume);
    port1.start();
    port2.postMessage(undefined);
  });
  port1.close();
}
