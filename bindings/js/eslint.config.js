// `make lint` runs this from the repository's root, so that it reaches the examples and web/ too.
import { fileURLToPath, URL } from 'node:url';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig({ ignores: ['**/dist/', '**/generated/'] }, js.configs.recommended, {
  files: ['**/*.{ts,tsx}'],
  extends: [typescript.configs.strictTypeChecked],
  languageOptions: {
    parserOptions: {
      project: ['tsconfig.json', '../../web/tsconfig.json'],
      tsconfigRootDir: fileURLToPath(new URL('.', import.meta.url)),
    },
  },
  rules: {
    '@typescript-eslint/explicit-module-boundary-types': 'error',
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    // planck deprecates calling World without `new`, which this rule takes for the type too.
    '@typescript-eslint/no-deprecated': ['error', { allow: [{ from: 'package', package: 'planck', name: 'World' }] }],
    // It takes a modifier stack's apply for a function's.
    'prefer-spread': 'off',
  },
});
