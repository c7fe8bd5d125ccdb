import { fileURLToPath } from "node:url";
import { createApp } from "./src/app.js";

const dataFolder = process.env.DATA_FOLDER ?? fileURLToPath(new URL("data", import.meta.url));
const host = process.env.HOST ?? "127.0.0.1";

const app = createApp({ dataFolder }).listen(Number(process.env.PORT ?? 3000), host, () => {
  console.log(`The app is at http://${host === "127.0.0.1" ? "localhost" : host}:${app.address().port}`);
});
