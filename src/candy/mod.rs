//! The candy-bowl game: eat two candies from a bowl, or carry an odd number k of them k bowls to
//! the left. Whoever cannot move loses.

pub mod binomial;
pub mod bowls;
pub mod count;
pub mod groups;
pub mod moves;
pub mod play;
pub mod ranking;
pub mod search;
