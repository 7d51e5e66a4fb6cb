import type { LinkTranslation, WorldState } from "@orgworld/runtime";

/** The host of a link, in plain text, in a form or in JSON that escapes slashes. An e-mail address has no slashes. */
const LINKED_HOST = /(\/\/|%2[Ff]%2[Ff]|\\\/\\\/)([\w-]{1,63}(?:\.[\w-]{1,63}){2,8})/g;

function replaceHosts(text: string, hosts: ReadonlyMap<string, string>): string {
  return text.replace(LINKED_HOST, (_link, slashes: string, host: string) => slashes + (hosts.get(host) ?? host));
}

/** A company's rows link to hosts that cannot resolve. Behind the proxy, clients see and send the vendors' own. */
export function createLinks(): LinkTranslation & { readonly add: (state: WorldState) => void } {
  const [shown, stored] = [new Map<string, string>(), new Map<string, string>()];
  return {
    add({ config, store }) {
      for (const [inRows, real] of config.systems.flatMap(({ stock }) => Object.entries(stock?.links?.(store) ?? {}))) {
        shown.set(inRows, real);
        stored.set(real, inRows);
      }
    },
    toShown: (text) => replaceHosts(text, shown),
    toStored: (text) => replaceHosts(text, stored),
  };
}
