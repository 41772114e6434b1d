// ESLint has one job here: to hold the pages to the oldest browsers that Keezen supports.

import css from "@eslint/css";
import htmlParser from "@html-eslint/parser";
import cssRule from "./scripts/browser_floor/css.js";
import htmlRule from "./scripts/browser_floor/html.js";
import javascriptRule from "./scripts/browser_floor/javascript.js";

const floor = { rules: { css: cssRule, html: htmlRule, javascript: javascriptRule } };

export default [
  { plugins: { css, floor }, linterOptions: { reportUnusedDisableDirectives: "error" } },
  { files: ["**/*.css"], language: "css/css", rules: { "floor/css": "error" } },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    rules: { "floor/javascript": "error" },
  },
  {
    files: ["**/*.html"],
    languageOptions: {
      parser: htmlParser,
      parserOptions: { templateEngineSyntax: { "{{": "}}", "{%": "%}", "{#": "#}" } },
    },
    rules: { "floor/html": "error" },
  },
];
