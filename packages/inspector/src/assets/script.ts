/** All that runs in the browser. Every page works without it; it adds live updates, copying and a shortcut. */
export const SCRIPT = String.raw`"use strict";
(() => {
  const frame = document.querySelector("[data-version-url]");
  if (!frame) return;
  const button = frame.querySelector(".live-toggle");
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const served = new Map(all(frame, "[data-live]").map((part) => [part.dataset.live, part.innerHTML]));
  const FOCUSABLE = "a[href], summary, button, [tabindex]";
  let isPaused = false;

  function show(state) {
    if (button.textContent !== state) button.textContent = state;
    button.dataset.state = state;
  }

  function isInUse(part) {
    const selection = getSelection();
    const isSelecting = !selection.isCollapsed && part.contains(selection.anchorNode);
    return isSelecting || part.querySelector(":is(input, select, textarea):focus") !== null;
  }

  // Keeps what the reader had opened, scrolled and focused.
  function replace(part, fresh) {
    const keyOf = (each) => (each.closest("details[id]")?.id ?? "") + each.tagName + each.getAttribute("href");
    const focused = part.contains(document.activeElement) ? keyOf(document.activeElement) : undefined;
    const alike = () => all(part, FOCUSABLE).filter((each) => keyOf(each) === focused);
    const place = alike().indexOf(document.activeElement);
    const open = all(part, "details[id][open]").map(({ id }) => id);
    const scrolls = all(part, "[data-scroll], pre").map((each) => [each.scrollLeft, each.scrollTop]);
    part.replaceChildren(...fresh.childNodes);
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    all(part, "[data-scroll], pre").forEach((each, at) => each.scrollTo(...(scrolls[at] ?? [0, 0])));
    alike()[place]?.focus({ preventScroll: true });
  }

  async function update() {
    const version = await fetch(frame.dataset.versionUrl);
    if (!version.ok) throw new Error(version.statusText);
    if ((await version.text()) === frame.dataset.version) return;
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    let isWhole = true;
    for (const fresh of all(page, "[data-live]")) {
      const name = fresh.dataset.live;
      const part = frame.querySelector('[data-live="' + name + '"]');
      if (!part || served.get(name) === fresh.innerHTML) continue;
      if (isInUse(part)) {
        isWhole = false;
        continue;
      }
      served.set(name, fresh.innerHTML);
      replace(part, fresh);
    }
    if (isWhole) frame.dataset.version = page.querySelector("[data-version]").dataset.version;
  }

  async function poll() {
    let wait = 700;
    try {
      if (!isPaused && !document.hidden) await update();
      show(isPaused ? "Paused" : "Live");
    } catch {
      show("Disconnected");
      wait = 5000;
    }
    setTimeout(poll, wait);
  }

  async function copy(trigger) {
    const code = trigger.closest("section").querySelector("pre");
    try {
      await navigator.clipboard.writeText(code.textContent);
      trigger.textContent = "Copied";
    } catch {
      // There is no clipboard over plain HTTP, except on loopback.
      getSelection().selectAllChildren(code);
      trigger.textContent = "Selected";
    }
    setTimeout(() => (trigger.textContent = "Copy"), 1500);
  }

  button.hidden = false;
  button.addEventListener("click", () => show((isPaused = !isPaused) ? "Paused" : "Live"));
  document.addEventListener("click", ({ target }) => target.matches("[data-copy]") && copy(target));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    frame.querySelector("[type=search]").select();
  });
  show("Live");
  setTimeout(poll, 700);
})();
`;
