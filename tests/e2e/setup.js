import { serve } from "../../scripts/server.js";

/** Serves the whole project, so that the page is always tested under a sub-path. */
export default async function setup() {
  const server = await serve(".");
  process.env.ROOT_URL = server.url;
  return server.close;
}
