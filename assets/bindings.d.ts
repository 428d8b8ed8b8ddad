// The scripts that wasm-bindgen writes for the two programs. The build gives them their addresses.

declare module "app" {
  export default function start(program: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare module "interpreter" {
  export { default } from "app";
  export function interpret(text: string, tell: (output: Uint8Array) => void): Uint8Array;
}
