// Builds the page in www/, from its sources and a built www/pkg/.

import { writePage } from "./page/write.js";

await writePage();
