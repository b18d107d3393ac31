// The entry for the project's own page. It is no part of the package's interface.

import bytes from "./generated/bytes.js";
import init from "./generated/knight.js";

// Before version 115, Chrome compiles so large a module only asynchronously.
await init({ module_or_path: bytes });

export { Finding, typedBoard, typedPiece, typedPosition, typedSquare, working } from "./generated/knight.js";
export { PageSolver } from "./lib/page.js";
