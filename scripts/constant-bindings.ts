import { posix } from 'node:path';
import { parseSync, type ESTree, type Plugin, type Rolldown } from 'vite';

// V8 treats whatever a module imports or exports as a variable, so it checks a helper afresh at each place that it has
// inlined it. Copying those bindings to private constants, on both sides, makes search and perft some 6% quicker.

interface Module {
  readonly chunk: Rolldown.OutputChunk;
  readonly body: ESTree.Program['body'];
}

/** New text for a stretch of code. */
type Edit = readonly [start: number, end: number, text: string];

const nameOf = (node: ESTree.ModuleExportName): string => (node.type === 'Literal' ? node.value : node.name);

function declaredBy(node: Module['body'][number]): string[] {
  if (node.type === 'FunctionDeclaration') return node.id ? [node.id.name] : [];
  if (node.type !== 'VariableDeclaration' || node.kind !== 'const') return [];
  return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
}

/** The exports that never change. */
function fixedExportsOf({ body }: Module): ESTree.ExportSpecifier[] {
  const fixed = new Set(body.flatMap(declaredBy));
  return body
    .flatMap((node) => (node.type === 'ExportNamedDeclaration' && !node.source ? node.specifiers : []))
    .filter(({ local }) => fixed.has(nameOf(local)));
}

/** A chunk that imports itself in a circle may run before what it would copy is ready. */
function isInCircle(fileName: string, modules: ReadonlyMap<string, Module>): boolean {
  const reached = new Set(modules.get(fileName)!.chunk.imports);
  for (const other of reached) for (const next of modules.get(other)?.chunk.imports ?? []) reached.add(next);
  return reached.has(fileName);
}

function exportEdits(module: Module): Edit[] {
  const { length } = module.chunk.code;
  return fixedExportsOf(module).flatMap(({ start, end, local, exported }): Edit[] => [
    [start, end, `$out${start} as ${nameOf(exported)}`],
    [length, length, `\nconst $out${start}=${nameOf(local)};`],
  ]);
}

function importEdits({ chunk, body }: Module, modules: ReadonlyMap<string, Module>): Edit[] {
  const imports = body.filter((node) => node.type === 'ImportDeclaration');
  return imports.flatMap(({ source, specifiers }) => {
    const exporter = modules.get(posix.join(posix.dirname(chunk.fileName), source.value));
    const fixed = new Set(exporter && fixedExportsOf(exporter).map(({ exported }) => nameOf(exported)));
    const top = body[0]!.start;
    return specifiers.flatMap((specifier): Edit[] => {
      if (specifier.type !== 'ImportSpecifier' || !fixed.has(nameOf(specifier.imported))) return [];
      const { start, end, imported, local } = specifier;
      return [
        [start, end, `${nameOf(imported)} as $in${start}`],
        [top, top, `const ${local.name}=$in${start};\n`],
      ];
    });
  });
}

const edited = (code: string, edits: readonly Edit[]): string =>
  edits
    .toSorted(([first], [second]) => second - first)
    .reduce((text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end), code);

export const constantBindings = (): Plugin => ({
  name: 'constant-bindings',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const modules = new Map(
        chunks.map((chunk) => [chunk.fileName, { chunk, body: parseSync(chunk.fileName, chunk.code).program.body }]),
      );
      for (const [fileName, module] of modules)
        if (!isInCircle(fileName, modules))
          module.chunk.code = edited(module.chunk.code, [...importEdits(module, modules), ...exportEdits(module)]);
    },
  },
});
