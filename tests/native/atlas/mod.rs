mod census;
mod map;
