/** Defined by the script that `assets/start.js` imports. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
