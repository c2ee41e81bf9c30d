// Starts the wasm module that this worker is named after. The page takes any text message as a failure.

const fail = () => postMessage("failed");
addEventListener("unhandledrejection", fail);

importScripts(`${self.name}.js`);
wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` }).catch(fail);
