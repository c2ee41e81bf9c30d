// Cargo's runner for the solver's tests on wasm, where the SIMD kernel is another one. A failed test traps.
import { readFileSync } from "node:fs";

const bytes = readFileSync(process.argv[2]);
// The harness can print nothing on this target, so the tests' names show that they are there.
if (!bytes.includes("kernel::tests::")) throw new Error("the kernel's tests are not in this build");
const module = new WebAssembly.Module(bytes);
// The worker's bindings are linked in, and never called.
const unused = new Proxy({}, { get: (_, name) => () => { throw new Error(`${String(name)} was called`); } });
const { main } = new WebAssembly.Instance(module, new Proxy({}, { get: () => unused })).exports;
process.exitCode = /** @type {Function} */ (main)(0, 0);
