import { HashedState } from '../rules/core/hashing.ts';

const NODES_PER_GLANCE = 0xff;

/** A state to be searched, with a count of the nodes visited and limits on them and on time. */
export class LimitedState extends HashedState {
  nodes = 0;
  /** A limit has been passed, and every score since then is worthless. */
  stopped = false;
  mostNodes: number = Infinity;
  deadline: number = Infinity;

  countNode(): void {
    if (++this.nodes >= this.mostNodes || ((this.nodes & NODES_PER_GLANCE) === 0 && Date.now() >= this.deadline))
      this.stopped = true;
  }
}
