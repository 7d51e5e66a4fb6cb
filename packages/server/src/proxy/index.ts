import type { startProxy } from "./proxy.ts";

export type { ProxyEnvironment } from "./environment.ts";
export type { VendorProxy } from "./proxy.ts";

/** Starts the proxy. Its certificates' library is loaded only now, since most tests never need it. */
export const openProxy: typeof startProxy = async (...given) => (await import("./proxy.ts")).startProxy(...given);
