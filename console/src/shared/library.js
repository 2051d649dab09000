import { h } from "../plain/dom.js";

/** Gives a function that fetches a library on its first call, and again after a failure. */
export function lazyLibrary(name, src, styleSheet) {
  let loading;
  return () => {
    loading ??= new Promise((resolve, reject) => {
      const onerror = () => {
        loading = undefined;
        reject(new Error(`${name} could not be loaded.`));
      };
      if (styleSheet) document.head.append(h("link", { rel: "stylesheet", href: styleSheet }));
      document.head.append(h("script", { src, onload: resolve, onerror }));
    });
    return loading;
  };
}
