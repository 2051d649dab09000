// Shows Shlink's own web client on the page that runs it, for the server in window.shlink.
import { ShlinkApiClient } from "@shlinkio/shlink-js-sdk";
import { FetchHttpClient } from "@shlinkio/shlink-js-sdk/fetch";
import { ShlinkWebComponent } from "@shlinkio/shlink-web-component";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const apiClient = new ShlinkApiClient(new FetchHttpClient(), window.shlink);
history.replaceState(null, "", "/overview");
apiClient.health().then(({ version }) => {
  const client = createElement(ShlinkWebComponent, { apiClient, serverVersion: version });
  createRoot(document.body.appendChild(document.createElement("div"))).render(client);
});
