const LAST_LIST = "linklet.list";

/** Called by the list, so that a link's page can lead back to the same search. */
export const rememberList = (): void =>
  sessionStorage.setItem(LAST_LIST, /^#\/(\?|$)/.test(location.hash) ? location.hash : "#/");

export const lastList = (): string => sessionStorage.getItem(LAST_LIST) ?? "#/";
