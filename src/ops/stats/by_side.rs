//! A value for each of the two sides.

use std::ops::Index;

use crate::model::Side;

#[derive(Clone, Copy, Debug)]
pub(super) struct BySide<T> {
    pub white: T,
    pub black: T,
}

impl<T> BySide<T> {
    pub fn new(mut value_of: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { white: value_of(Side::White), black: value_of(Side::Black) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { white: change(self.white), black: change(self.black) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}
