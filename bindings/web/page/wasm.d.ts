/** The bundler turns this import into the module's bytes. */
declare module "knight.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
