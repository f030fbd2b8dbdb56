import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "prefer-const": "error" } },
  {
    files: ["site/js/**", "site/lab/**", "py/**", "benchmarks/**", "e2e/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["site/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    // It has to run in the browsers that it calls too old.
    files: ["site/js/problems.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
  },
];
