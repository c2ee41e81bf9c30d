import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  { files: ["assets/{awake,load,shell,offline,picture,touch,translation}.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["assets/start.js"], languageOptions: { globals: { ...globals.worker, wasm_bindgen: "readonly" } } },
  // These run in Node, and pass functions into the page.
  { files: ["*.js", "bench/**", "scripts/*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
