// A field's notes, against the real reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Field } from "../../www/js/fields/field.js";
import { TestHost } from "./host.js";

/** A field that has read this text. */
async function typed(reads, text) {
  const field = new Field(new TestHost(), "Field", reads);
  field.type(text);
  return { field, value: await field.read() };
}

const messages = (field) => field.remarks?.notes.map(({ message }) => message);

test("a plain list has no remarks, and a title has them with the numbers read", async () => {
  assert.equal((await typed("piles", "5, 3")).field.remarks, undefined);
  const { field, value } = await typed("bowls", "Mine\n1 0 0\n2000");
  assert.equal(value.bowls.written, "1, 0, 0");
  assert.deepEqual(messages(field), ["Ignored line 1: “Mine”."]);
  assert.equal(field.remarks.numbers, "1, 0, 0 with 2,000 extra");
});

test("a reading can be chosen, and the typed text put back", async () => {
  const { field } = await typed("piles", "5 3\n7 7");
  field.choose(field.problem.readings[0].text);
  assert.equal(field.problem, undefined);
  assert.equal((await field.read()).written, "5, 3");
  field.putBack();
  assert.equal(await field.read(), undefined);
  assert.deepEqual([field.text, field.problem.code], ["5 3\n7 7", "ambiguous"]);
});

test("remarks end with their cause", async () => {
  const endings = [
    (field) => field.set("4"),
    (field) => field.reset(),
    (field) => field.type("20"),
    (field) => field.refuse({ message: "These piles are not in the deck." }),
  ];
  for (const end of endings) {
    const { field } = await typed("piles", "Mine\n20");
    assert.ok(field.remarks);
    end(field);
    assert.equal(field.remarks, undefined);
  }
});

test("a one-line field grows for several lines, until the page gives it one again", async () => {
  const { field, value } = await typed("censusSize", "My deck\n15");
  assert.deepEqual([value, field.multiline], [15, true]);
  assert.deepEqual(messages(field), ["Ignored line 1: “My deck”."]);
  field.type("15");
  assert.equal(field.multiline, true);
  field.set("16");
  assert.equal(field.multiline, false);
});
