// Defined by scripts/page/html.js.
declare const CORE_URL: string;
declare const WORKER_URL: string;
