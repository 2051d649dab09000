import { render } from "preact";
import { App } from "./shell/app.tsx";
import "./styles/console.css";
import "./styles/forms.css";
import "./styles/lists.css";
import "./styles/statistics.css";
import "./styles/insights.css";
import "./styles/campaigns.css";

render(<App />, document.getElementById("console") ?? document.body);
