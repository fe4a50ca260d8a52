export {
  default,
  census,
  countWinning,
  initSync,
  isWinning,
  orbit,
  parseCandy,
  parsePiles,
  positionAt,
} from "./piles_and_bowls.js";
