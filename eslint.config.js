import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly", hullDown: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["**/node/*.js"], languageOptions: { globals: globals.node } },
];
