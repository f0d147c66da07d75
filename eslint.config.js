import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { ignores: ['renderer/**', 'shared/**', 'electron/engine/**'], languageOptions: { globals: globals.node } },
  { files: ['renderer/**', 'test/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['{electron,renderer,shared,scripts}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['electron/engine/**', 'shared/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'] },
  },
)
