import { expect, test } from "./app.js";

/** Runs in a worker before its own script, which keeps the core's memory to itself. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    self.memory = instance.exports.memory;
    return instance;
  };
}

test("memory stays flat over 10,000 turns and 1,000 bad inputs @full", async ({
  app,
  page,
  context,
}) => {
  // It takes about five minutes on two busy cores.
  test.setTimeout(20 * 60_000);
  await page.route("**/worker-*.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ body: `(${exposeMemory})();${script}` });
  });
  await app.open("#solitaire?piles=20,15,9");
  await app.shows({ turn: 0 });
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const memoryOf = () => self.memory.buffer.byteLength;
    const core = await Promise.all(page.workers().map((worker) => worker.evaluate(memoryOf)));
    const [{ usedSize }, { nodes }] = [
      await devtools.send("Runtime.getHeapUsage"),
      await devtools.send("Memory.getDOMCounters"),
    ];
    return { core, heap: usedSize, nodes };
  };
  const exercise = (turns, inputs) =>
    page.evaluate(
      async ([turns, inputs]) => {
        const until = (isDone) =>
          new Promise((resolve) => {
            const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
            observer.observe(document.body, {
              subtree: true,
              childList: true,
              characterData: true,
              attributes: true,
            });
          });
        const type = (text, isDone) => {
          Object.assign(document.getElementById("piles"), { value: text }).dispatchEvent(
            new Event("input"),
          );
          return until(isDone);
        };
        const alert = () => document.querySelector("[role=alert]:not([hidden])")?.textContent;
        for (let input = 0; input < inputs; input++)
          await type(`3 bad${input}_ 4`, () => alert()?.includes(`bad${input}_”`));
        await type("20 15 9", () => !alert());
        // The same start keeps its turn, so the second round must go back to the beginning.
        dispatchEvent(new KeyboardEvent("keydown", { key: "0" }));
        for (let turn = 1; turn <= turns; turn++) {
          dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          await until(
            () => document.querySelector("[data-testid=turn]").dataset.value === String(turn),
          );
        }
      },
      [turns, inputs],
    );

  await exercise(1000, 100);
  const before = await measure();
  await exercise(10_000, 1000);
  const after = await measure();
  expect(before.core).toHaveLength(2);
  expect(after.core).toEqual(before.core);
  expect(after.heap - before.heap).toBeLessThan(1e6);
  expect(after.nodes - before.nodes).toBeLessThan(200);
});
