import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

export default defineConfig({
  files: ['**/*.{ts,tsx}'],
  extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
  languageOptions: {
    parserOptions: { project: ['tsconfig.json', '../../test/web/tsconfig.json'] },
  },
  plugins: { hooks },
  rules: {
    'hooks/rules-of-hooks': 'error',
    'hooks/exhaustive-deps': 'error',
    '@typescript-eslint/switch-exhaustiveness-check': 'error',
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    // A world's or a link's text must stay text.
    'no-restricted-syntax': [
      'error',
      'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
      'AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]',
    ],
  },
});
