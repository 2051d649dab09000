/**
 * The open view's state, kept in `#/path?query` so that Back, reload and a copied address restore it.
 * `save` adds no history entry, drops empty values, and does nothing once the view has been left.
 */
export function viewState() {
  const currentPath = () => location.hash.split("?")[0] || "#/";
  const path = currentPath();
  return {
    values: Object.fromEntries(new URLSearchParams(location.hash.slice(path.length))),
    save(values) {
      if (currentPath() === path) history.replaceState(null, "", address(path, values));
    },
  };
}

/** Adds the values that are not empty to `path`, which may have a query already. */
export function address(path, values) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return query.size ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}
