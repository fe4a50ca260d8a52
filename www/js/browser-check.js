// Says so if the browser lacks something that the page needs. This file keeps to ES5, and to the
// oldest parts of the DOM, so that it runs in the browsers it is there to turn away.
(function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * Between them, these turn away every version before those that the message names.
   *
   * @type {Record<string, () => unknown>}
   */
  var FEATURES = {
    WebAssembly: function () {
      return WebAssembly.compile;
    },
    "off-screen drawing": function () {
      return new OffscreenCanvas(1, 1).getContext("2d");
    },
    "colour mixing": function () {
      return CSS.supports("color", "color-mix(in srgb, red, blue)");
    },
    "the array methods of 2023": function () {
      return Array.prototype.with;
    },
  };

  var missing = Object.keys(FEATURES).filter(function (name) {
    try {
      return !FEATURES[name]();
    } catch (error) {
      return true;
    }
  });

  if (missing.length > 0) {
    element("missing-features").textContent = missing.join(", ");
    element("old-browser").removeAttribute("hidden");
  }
})();
