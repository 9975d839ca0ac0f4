import { isInCheck } from '../../src/rules/core/attacks.ts';
import { compile } from '../../src/rules/core/compile.ts';
import { moveBuffer } from '../../src/rules/core/generator.ts';
import { Kernel } from '../../src/rules/core/kernel.ts';
import { State } from '../../src/rules/core/state.ts';
import { setupOf } from '../../src/rules/setup.ts';

// The builder's oracle. It has no symmetry, index, bitset or un-move: only a graph of positions, and the kernel's moves.

function* placements(game, material, pieces = new Map()) {
  const piece = material[pieces.size];
  if (!piece) return yield pieces;
  for (const { index } of game.board.cells)
    if (!pieces.has(index) && game.mayStand(piece, index))
      yield* placements(game, material, new Map(pieces).set(index, piece));
}

/** Every position of some material, with its plies to mate: even for a loss, odd for a win, and undefined for a draw. */
export function plainTable(game, material) {
  const state = new State(compile(game));
  const [kernel, moves] = [new Kernel(state), moveBuffer(state)];
  const nodes = new Map();
  function nodeHere() {
    const key = String.fromCharCode(...state.cells, state.turn) + state.enPassant;
    if (!nodes.has(key)) nodes.set(key, { setup: { ...state.toSetup(1), clock: 0 }, before: [], plies: undefined });
    return nodes.get(key);
  }

  const positions = new Set();
  for (const pieces of placements(game, material))
    for (const turn of [0, 1]) if (!isInCheck(state.load(setupOf(pieces, turn)), 1 - turn)) positions.add(nodeHere());

  // A map's loop takes in what is added to it, so this reaches the smaller endings too.
  const settled = [];
  for (const node of nodes.values()) {
    state.load(node.setup);
    node.hopes = kernel.legalMoves(moves);
    const outcome = kernel.outcome(node.hopes > 0);
    if (outcome?.winner !== undefined) settled.push(Object.assign(node, { plies: 0 }));
    for (const move of moves.subarray(0, outcome ? 0 : node.hopes)) {
      state.make(move);
      nodeHere().before.push(node);
      state.unmake(move);
    }
  }
  for (const { plies, before } of settled)
    for (const node of before)
      if (node.plies === undefined && (plies % 2 === 0 || --node.hopes === 0))
        settled.push(Object.assign(node, { plies: plies + 1 }));
  return [...positions];
}
