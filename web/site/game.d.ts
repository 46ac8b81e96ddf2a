// The module that wasm-bindgen writes at build time.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
