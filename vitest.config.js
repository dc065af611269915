import { defineConfig } from 'vitest/config';

const shared = { extends: true };

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // Generous, because speed is the benchmark's business.
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { ...shared, test: { name: 'logic', include: ['tests/**/*.test.ts'], setupFiles: ['tests/setup.ts'] } },
      {
        ...shared,
        test: {
          name: 'dom',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/setup.ts', 'tests/setup-dom.ts'],
        },
      },
    ],
  },
});
