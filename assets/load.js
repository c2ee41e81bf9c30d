// Loads the app. It stands first in the head, so that the download starts before anything is laid out.
{
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {string} script a wasm-bindgen module, which has its wasm beside it */
  const run = async (script) => {
    try {
      const wasm = WebAssembly.compileStreaming(fetch(script.replace(/\.js$/, "_bg.wasm")).then(asWasm));
      const [bindings, module] = await Promise.all([import(script), wasm, parsed]);
      await bindings.default({ module_or_path: module });
    } catch {
      await parsed;
      dispatchEvent(new Event("load-failed"));
    }
  };

  /**
   * Streaming needs this type, and some hosts do not know it.
   * @param {Response} response
   */
  const asWasm = (response) => {
    const headers = { "content-type": "application/wasm" };
    return response.headers.get("content-type") === headers["content-type"] ? response : new Response(response.body, { headers });
  };

  run(document.querySelector("meta[name=app]")?.getAttribute("content") ?? "");
}
