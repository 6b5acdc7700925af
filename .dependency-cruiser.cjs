/** What each layer of src/ may import besides itself. docs/architecture.md explains the layers. */
const LAYERS = {
  model: [],
  locales: ['model'],
  formats: ['model'],
  activation: ['model', 'formats'],
  analysis: ['model', 'formats', 'activation'],
  library: ['model'],
  workers: ['model', 'formats', 'activation', 'analysis', 'library'],
  editor: ['model', 'formats', 'activation', 'analysis', 'library', 'workers'],
  ui: ['model', 'formats', 'activation', 'analysis', 'library', 'workers', 'editor', 'locales'],
  core: ['model', 'formats', 'activation', 'analysis'],
  cli: ['model', 'formats', 'activation', 'analysis', 'library', 'workers', 'core'],
};
/** These run in a browser and in Node alike. */
const PURE = '^src/(model|formats|activation|analysis|core)/';
const TESTS = '\\.test\\.ts$|/testing/';

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `layer-${layer}`,
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    { name: 'layer-index', from: { path: '^src/index\\.ts$' }, to: { pathNot: '^src/(core|model)/' } },
    { name: 'public-types-stand-alone', from: { path: '^src/core/api\\.d\\.ts$' }, to: {} },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    // Features that need each other are one feature: move what they share down, or let shell/ join them.
    {
      name: 'no-cycles-between-features',
      scope: 'folder',
      from: { path: '^src/ui/' },
      to: { circular: true },
    },
    // Scripts that no test runs would otherwise break unnoticed.
    { name: 'no-missing-file', from: {}, to: { couldNotResolve: true, path: '^\\.' } },
    { name: 'pure-no-host', from: { path: PURE, pathNot: TESTS }, to: { dependencyTypes: ['core'] } },
    { name: 'pure-no-page', from: { path: PURE }, to: { path: 'node_modules/(react|zustand|idb|comlink)' } },
    { name: 'editor-no-react', from: { path: '^src/editor/' }, to: { path: 'node_modules/(react|lucide)' } },
    {
      name: 'no-test-code-in-product',
      from: { path: '^src/', pathNot: TESTS },
      to: { path: `^src/.*(${TESTS})` },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'browser', 'default'] },
  },
};
