import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const givenByEmscripten = [
  'addToLibrary',
  'Module',
  'GL',
  'HEAPU8',
  'UTF8ToString',
  'stringToNewUTF8',
  'FileReaderSync',
  'Blob',
  'TextDecoder',
];

export default defineConfig(
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-floating-promises': [
        'error',
        { allowForKnownSafeCalls: [{ from: 'package', name: 'test', package: 'node:test' }] },
      ],
    },
  },
  {
    files: ['**/library.js'],
    languageOptions: { globals: Object.fromEntries(givenByEmscripten.map((name) => [name, 'readonly'])) },
  },
);
