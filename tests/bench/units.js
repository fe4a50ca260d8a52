const rounded = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en");

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const milliseconds = (value) => `${rounded(value)} ms`;
export const megabytes = (bytes) => `${rounded(bytes / 1e6)} MB`;
export const times = (ratio) => `${rounded(ratio)}×`;
