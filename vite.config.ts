import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const page: ViteUserConfig = {
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // The large chunks are tokenizers, which load only when chosen.
  build: { outDir: 'dist/page', chunkSizeWarningLimit: 4000 },
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
};

/** The command is bundled with its libraries, so an installed copy needs no other package. */
const command: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    rolldownOptions: { input: { lorebench: 'src/cli/main.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : page));
