// Stands in index.html, in syntax that any browser reads, so that an old one can say that it is old.
(function () {
  var site = JSON.parse(element("site").textContent);
  var language = "en";
  var page = { site: site, speak: speak, notice: notice };

  function element(id) {
    return document.getElementById(id);
  }

  /** Use the first of these languages that the game has. */
  function speak(wanted) {
    var known = wanted
      .map(function (tag) {
        return tag.split("-")[0];
      })
      .filter(function (code) {
        return site.words[code];
      });
    language = document.documentElement.lang = known[0] || "en";
  }

  /** Cover the game with a sentence, a button if it has a name, and a link to copy if given. */
  function notice(sentence, button, onPress, link) {
    element("notice-text").textContent = site.words[language][sentence];
    element("notice-link").hidden = !link;
    element("notice-link").value = link || "";
    element("notice-button").hidden = !button;
    element("notice-button").textContent = site.words[language][button] || "";
    element("notice-button").onclick = function () {
      element("notice").hidden = true;
      if (onPress) onPress();
    };
    element("notice").hidden = false;
    if (link) element("notice-link").select();
    else element("notice-button").focus();
  }

  function fail(error) {
    var old = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    if (old) notice("old");
    else notice("unloaded", "again", location.reload.bind(location));
    throw error;
  }

  speak([].slice.call(navigator.languages || [navigator.language]));
  if (!(window.WebAssembly && WebAssembly.Tag && window.DecompressionStream)) {
    notice("old");
    return;
  }
  element("loading").textContent = site.words[language].loading;
  var load = new Function("address", "return import(address)");
  var started = load(new URL(site.game + "/main.js", location.href).href).then(function (main) {
    return main.start(page);
  });
  window.hardscrabble = {
    ready: started.then(function (running) {
      window.hardscrabble.python = running.python;
    }, fail),
    record: function () {
      return started.then(function (running) {
        return running.record();
      });
    },
  };
})();
