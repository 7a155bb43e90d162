/**
 * Names the cause when the page cannot start: an old browser, or a host that serves it wrongly.
 * It is a plain script in the syntax of 2017, so that such a browser can read it. An export puts
 * it inside index.html.
 */

(() => {
  const TOO_OLD =
    "This browser is too old. The referee needs Safari 16.5 (iOS 16.5), Chrome 112, Firefox 122 " +
    "or a later one.";

  const visit = () =>
    /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);

  /** @param {string} cause */
  function tell(cause) {
    const alert = document.createElement("p");
    alert.setAttribute("role", "alert");
    alert.style.margin = "1em";
    alert.textContent = `The Komodo referee cannot start. ${cause}`;
    const body =
      document.body || document.documentElement.appendChild(document.createElement("body"));
    body.insertBefore(alert, body.firstChild);
    const loading = document.querySelector(".unstarted");
    if (loading) loading.remove();
  }

  /**
   * What is wrong with the host's copy of a file, if anything. Asking for it again also replaces
   * a bad copy in the browser's cache.
   * @param {string} address
   */
  function fault(address) {
    const name = address.replace(new URL(".", location.href).href, "");
    const wanted = name.endsWith(".css") ? "css" : "javascript";
    return fetch(address, { cache: "reload" }).then(
      (response) => {
        const type = response.headers.get("Content-Type") || "no media type";
        if (!response.ok) return `The host gave status ${response.status} for ${name}.`;
        if (type.includes("html")) return `The host sent a web page in place of ${name}.`;
        if (type.includes(wanted)) return "";
        return `The host sent ${name} as ${type}, and a browser needs it as text/${wanted}.`;
      },
      () => `${name} did not arrive. Check the connection.`,
    );
  }

  /** @param {Event} event */
  function diagnose(event) {
    const { target } = event;
    // A script's tag reports a failure of anything that it imports, without saying which.
    const failed =
      (target instanceof HTMLScriptElement && target.src) ||
      (target instanceof HTMLLinkElement && target.rel === "stylesheet" && target.href) ||
      (event instanceof ErrorEvent && document.querySelector(".unstarted") && event.filename);
    // The script of a browser's extension may fail too.
    if (typeof failed !== "string" || !failed.startsWith(location.origin)) return;
    removeEventListener("error", diagnose, true);
    const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
    const suspects = [failed].concat(loaded.filter((address) => /\.(js|css)$/.test(address)));
    const otherwise =
      event instanceof ErrorEvent
        ? `${failed.split("/").pop()} is damaged, or this browser cannot run it (${event.message}).`
        : "One of its files did not arrive whole. Reload the page.";
    Promise.all(suspects.map(fault)).then((faults) => {
      const found = faults.find(Boolean);
      // If the host's copies look right, the bad one may have been the cache's, which is now gone.
      if (!found && visit().type !== "reload") location.reload();
      else tell(found || otherwise);
    });
  }

  /** At `/site`, the files would be looked for beside that folder and not in it. */
  function addSlash() {
    if (/(\/|\/index|\.html?)$/.test(location.pathname)) return;
    const address = location.href.replace(/[?#]|$/, "/$&");
    // A host that has redirected here may be one that takes every slash off again.
    if (visit().redirectCount) {
      history.replaceState(history.state, "", address);
    } else {
      stop();
      location.replace(address);
    }
  }

  if (location.protocol === "file:") return; // the page's own text explains that
  // The newest things that the page needs are nested CSS and, in Firefox, `:has()`.
  if (window.CSS && CSS.supports("selector(&)") && CSS.supports("selector(:has(a))")) {
    addSlash();
    addEventListener("error", diagnose, true);
  } else {
    stop();
    tell(TOO_OLD);
  }
})();
