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

const license = { fileName: 'third-party-licences.md' };

/** These layers keep only caches between calls, so their test files share one load of the modules. */
const PURE_TESTS = 'src/{model,formats,activation,analysis}/**/*.test.ts';
/** `vi.mock` would not reach a module that an earlier file has loaded. */
const MOCKING_TESTS = ['src/analysis/analyst.test.ts'];

const test: ViteUserConfig['test'] = {
  projects: [
    { name: 'shared', include: [PURE_TESTS], exclude: MOCKING_TESTS, isolate: false },
    {
      name: 'isolated',
      include: ['src/!(model|formats|activation|analysis)/**/*.test.ts', 'src/*.test.ts', ...MOCKING_TESTS],
    },
  ].map((project) => ({ test: { ...project, testTimeout: 60_000 } })),
};

/** What a screen needs comes in one file. Left to itself the bundler makes dozens, and each costs a cold start time. */
const codeSplitting = {
  groups: [
    { name: 'shell', tags: ['$initial' as const] },
    { name: 'workbench', test: /ui[\\/]shell[\\/]Workbench\.tsx/ },
    { name: 'content-editor', test: /ContentEditor\.tsx/ },
  ],
};

const page: ViteUserConfig = {
  base: './',
  plugins: [react(), contentPolicy, offline],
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
  test,
};

/** The command is bundled with its libraries, so an installed copy needs no other package. */
const command: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license,
    rolldownOptions: { input: { lorebench: 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : page));
