// The first screen. It shows while the rest of the file is still being read.
// It keeps to old JavaScript, so that a browser that is too old for the studio can say so.
//
// It leaves `window.welcome` for start.js.

/* eslint no-var: "off", no-unused-vars: ["error", { "caughtErrors": "none" }] */
(function () {
  function element(id) {
    return document.getElementById(id);
  }

  function each(selector, action) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), action);
  }

  function stored(place, name) {
    try {
      return JSON.parse(window[place].getItem("sc-print " + name));
    } catch (switchedOff) {
      return null;
    }
  }

  var catalogues = JSON.parse(element("words").textContent);
  var chosen = stored("sessionStorage", "language") || stored("localStorage", "language");
  var language = [chosen]
    .concat(navigator.languages || navigator.language, "en")
    .map(function (code) {
      return String(code).split("-")[0].toLowerCase();
    })
    .filter(function (code) {
      return code in catalogues;
    })[0];
  var words = catalogues[language];

  var welcome = (window.welcome = {
    /** Whether this browser has all that the studio needs. */
    usable: Boolean(
      window.WebAssembly &&
      window.Worker &&
      window.DecompressionStream &&
      window.HTMLDialogElement &&
      "ariaCurrent" in Element.prototype,
    ),
    /** Whether this tab was in the studio before it was reloaded, and so needs no choice. */
    returning: Boolean(stored("sessionStorage", "started")),
    /** Set by start.js when it runs. */
    reached: false,
    /** The view that was chosen. */
    view: null,
    /** The deck file that was chosen, to be opened once the studio runs. */
    file: null,
    onChoice: function () {},
    say: function (key) {
      element("status").textContent = words[key];
    },
    fail: function (key) {
      element("choices").hidden = element("open").hidden = element("progress").hidden = true;
      element("status").className = "failed";
      welcome.say(key);
    },
  });

  document.documentElement.lang = language;
  each("[data-say]", function (place) {
    place.textContent = words[place.getAttribute("data-say")];
  });
  each("#choices button", function (button) {
    button.onclick = function () {
      each("#choices button", function (other) {
        other.setAttribute("aria-pressed", other === button);
      });
      welcome.view = button.value;
      welcome.onChoice();
    };
  });
  element("open").onclick = function () {
    element("deck-file").click();
  };
  element("deck-file").onchange = function () {
    welcome.file = this.files[0];
    if (!welcome.file) return;
    element("open").textContent = welcome.file.name;
    welcome.view = "deck";
    welcome.onChoice();
  };
  element("choices").hidden = element("open").hidden = welcome.returning;
  element("start").hidden = false;
  if (welcome.usable) welcome.say("starting");
  else welcome.fail("too-old");

  // start.js runs before this event, unless the file was cut short on its way.
  window.addEventListener("load", function () {
    if (welcome.usable && !welcome.reached) welcome.fail("failed");
  });
})();
