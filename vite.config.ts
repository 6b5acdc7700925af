import { readdirSync, readFileSync } from 'node:fs';
import optimizeLocales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';
import { defaultClientConditions } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { CONTENT_POLICY } from './src/cli/content-policy.ts';

/** In the page itself, so that it holds on any static host. The development server needs inline scripts. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Lorebench',
    short_name: 'Lorebench',
    theme_color: '#fffefb',
    background_color: '#f5f4ef',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,wasm,svg,woff2}'],
    // The tokenizers are megabytes each, so one is kept only once it has been used.
    globIgnores: ['**/{o200k,cl100k,llama3}*'],
    runtimeCaching: [
      {
        urlPattern: /assets\/(o200k|cl100k|llama3)/,
        handler: 'CacheFirst',
        options: { cacheName: 'tokenizers', expiration: { maxEntries: 6 } },
      },
    ],
    navigateFallback: null,
    // No file depends on a query, and links from other sites often add one.
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** React Aria's own phrases come in 34 languages, and the page speaks only those that it has a catalogue for. */
const ownLanguages = optimizeLocales.vite({
  locales: readdirSync('src/locales').flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []),
});

const license = { fileName: 'third-party-licences.md' };

/** `vi.mock` would not reach a module that an earlier file has loaded, and fake timers would stop that file's work. */
const NEEDS_OWN_MODULES = /vi\.(mock|useFakeTimers)\(/;

/** Loading the modules takes longer than most tests, so the files that can do so share one load. */
function testProjects(): ViteUserConfig['test'] {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => `src/${file.replaceAll('\\', '/')}`);
  const isolated = files.filter((file) => NEEDS_OWN_MODULES.test(readFileSync(file, 'utf8')));
  return {
    // Only failures, so that the end of a long run's output still shows those of the other steps.
    reporters: 'minimal',
    projects: [
      { name: 'shared', include: ['src/**/*.test.ts'], exclude: isolated, isolate: false },
      { name: 'isolated', include: isolated },
    ].map((project) => ({ test: { ...project, testTimeout: 60_000 } })),
  };
}

/** What a screen needs comes in one file. Left to itself the bundler makes dozens, and each costs a cold start time. */
const codeSplitting = {
  groups: [
    { name: 'editor', tags: ['$initial' as const] },
    { name: 'shell', test: /draw-page\.tsx/ },
    { name: 'workbench', test: /ui[\\/]shell[\\/]Workbench\.tsx/ },
    { name: 'content-editor', test: /ContentEditor\.tsx/ },
  ],
};

const page: ViteUserConfig = {
  base: './',
  plugins: [ownLanguages, react(), contentPolicy, offline],
  worker: { format: 'es' },
  // The Markdown parser's build for browsers needs a document, which a worker lacks.
  resolve: { conditions: ['worker', ...defaultClientConditions] },
  // The large chunks are tokenizers, which load only when chosen.
  build: {
    outDir: 'dist/page',
    chunkSizeWarningLimit: 4000,
    assetsInlineLimit: 0,
    license,
    rolldownOptions: { output: { codeSplitting } },
  },
  test: testProjects(),
};

/** Zod keeps its settings on `globalThis`, for all its copies. Ours must neither change a host's nor follow them. */
const privateZod: Plugin = {
  name: 'private-zod',
  transform: {
    filter: { id: /zod[\\/]v4[\\/]core[\\/]/, code: 'globalThis.__zod' },
    handler: (code) => `const globalThis = {};${code}`,
  },
};

/** In Node, SQLite calls `require`, which a module lacks and a bundler for the browser would try to follow. */
const sqliteWithoutRequire: Plugin = {
  name: 'sqlite-without-require',
  transform: {
    filter: { id: /sql-wasm-inline\.js$/ },
    handler: (code) => code.replaceAll('require("node:', 'process.getBuiltinModule("node:'),
  },
};

const publicTypes: Plugin = {
  name: 'public-types',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'core.d.ts', source: readFileSync('src/core/api.d.ts') });
  },
};

/**
 * The command and the public core are bundled with their libraries, so an installed copy needs no other package. They
 * share their chunks, so the libraries are the builds for workers, which need neither Node nor a document.
 */
const command: ViteUserConfig = {
  publicDir: false,
  plugins: [privateZod, sqliteWithoutRequire, publicTypes],
  ssr: { noExternal: true, target: 'webworker', resolve: { conditions: ['worker', 'browser', 'module'] } },
  // Its build for browsers is the host's own decoder, and Node's misreads some older encodings.
  resolve: { alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding.js' } },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license,
    rolldownOptions: {
      input: { lorebench: 'src/cli/main.ts', core: 'src/index.ts' },
      external: /^node:/,
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : page));
