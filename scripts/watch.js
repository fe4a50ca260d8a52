import { once } from "node:events";
import { watch } from "chokidar";

/**
 * Builds again whenever one of the sources changes. Builds never overlap: all the changes made
 * during one lead to one more.
 *
 * @param {string[]} sources Files and folders.
 * @param {() => Promise<unknown>} build
 */
export async function rebuildOnChange(sources, build) {
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  let isQueued = false;
  const watcher = watch(sources, { ignoreInitial: true }).on("all", () => {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(() => {
      isQueued = false;
      return build();
    });
  });
  await once(watcher, "ready");
  return { built: () => latest, close: () => watcher.close() };
}
