import { render } from "preact";
import { host } from "#host";
import { App } from "./state/app";
import { messageOf } from "./state/notices";
import { persist } from "./state/persistence";
import "./styles/index.css";
import { Shell, Unavailable } from "./views/Shell";

const root = document.getElementById("app") ?? document.body;

try {
  const app = await App.start(host.engine, host.openRecords());
  await persist(app);
  render(<Shell app={app} />, root);
  host.attend?.((text) => app.notices.remark(text));
} catch (error) {
  render(<Unavailable reason={messageOf(error)} />, root);
}
