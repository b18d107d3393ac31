// The WebAssembly starts without an await, which some bundlers and `require` do not allow.

import bytes from "./generated/bytes.js";
import { initSync } from "./generated/knight.js";

initSync({ module: bytes });

export * from "./lib/api.js";
