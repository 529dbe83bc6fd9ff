import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const UNREPEATABLE = [
  {
    selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
    message: 'The model has no clock.',
  },
  {
    selector: 'BinaryExpression[operator="**"]',
    message: 'Powers may differ between engines.',
  },
];

// Words with a space between them, or a word with a capital. No player reads the name of a stream of chance, or a bug's error.
const SENTENCE = {
  selector: `:matches(${[
    'Literal[raw=/^[\'"]/][value=/[A-Za-z][,.:;]? +[A-Za-z]|^[A-Z][a-z]+$/]',
    'TemplateElement[value.raw=/[A-Za-z][,.:;]? | [A-Za-z]/]',
  ].join()}):not(NewExpression[callee.name=/^(Random|Error)$/] *)`,
  message: 'The model gives facts and named reasons. Their words belong in view/text.',
};

export default defineConfig(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'prefer-const': 'error' },
  },
  {
    files: ['src/**/*.ts', 'examples/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/prefer-readonly': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/unbound-method': ['error', { ignoreStatic: true }],
      'max-classes-per-file': 'error',
    },
  },
  {
    // The runner watches the one shared suite for tests that are never run.
    files: ['test/**'],
    rules: { 'no-restricted-imports': ['error', { name: 'uvu', importNames: ['suite'] }] },
  },
  {
    // Scenes decide, and views draw.
    files: ['src/scenes/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name="painter"]',
          message: 'Hand the painter to a view.',
        },
        {
          selector: 'MemberExpression[property.name="files"]',
          message: "Only a game in play changes a game's files.",
        },
      ],
    },
  },
  {
    // The model must give the same game on every machine, every time.
    files: ['src/model/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'process',
        'performance',
        'setTimeout',
        'setInterval',
        'setImmediate',
        'console',
        'crypto',
        'fetch',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        ...'random sin cos tan asin acos atan atan2 hypot pow exp log'
          .split(' ')
          .map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': ['error', ...UNREPEATABLE, SENTENCE],
    },
  },
);
