/** The bundler turns this import into the module's bytes. */
declare module "knight.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The bundler fills this with the constants of `knight.h`, without their prefix. */
declare const KNIGHT: Record<string, number>;
