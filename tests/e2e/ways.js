// The ways in which people work the page: each has browser options, and hands that fill a field
// or work a control.

const MOUSE = { fill: (field, text) => field.fill(text), work: (control) => control.click() };

export const WAYS = {
  "by mouse": {
    options: {},
    hands: () => MOUSE,
  },
  "by keyboard alone": {
    options: {},
    hands: (app) => ({
      async fill(field, text) {
        await app.tabTo(field);
        await app.page.keyboard.press("ControlOrMeta+a");
        await app.page.keyboard.type(text);
      },
      async work(control) {
        await app.tabTo(control);
        await app.page.keyboard.press("Enter");
      },
    }),
  },
  "by touch at 360 px": {
    options: { viewport: { width: 360, height: 740 }, hasTouch: true },
    hands: () => ({ ...MOUSE, work: (control) => control.tap() }),
  },
  "with reduced motion": {
    options: { reducedMotion: "reduce" },
    hands: () => MOUSE,
  },
};
