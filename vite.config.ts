import react from '@vitejs/plugin-react';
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

const page: ViteUserConfig = {
  base: './',
  plugins: [react(), contentPolicy, offline],
  worker: { format: 'es' },
  // The large chunks are tokenizers, which load only when chosen.
  build: { outDir: 'dist/page', chunkSizeWarningLimit: 4000, assetsInlineLimit: 0, license },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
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
