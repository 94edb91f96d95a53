//! Circles and arrows. They are measured in pixels, each of which is a column wide and half a row high.

use ratatui::layout::Rect;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    fn distance(self, other: Point) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// Returns the point that is `length` from this one, on the way to another.
    pub fn towards(self, other: Point, length: f32) -> Point {
        let share = length / self.distance(other);
        Point { x: self.x + share * (other.x - self.x), y: self.y + share * (other.y - self.y) }
    }
}

#[derive(Clone, Copy)]
pub enum Figure {
    Circle {
        middle: Point,
        radius: f32,
    },
    /// A straight band with square ends.
    Band {
        from: Point,
        to: Point,
        half_width: f32,
    },
    /// A triangle, from the middle of its base to its tip.
    Head {
        base: Point,
        tip: Point,
        half_width: f32,
    },
}

impl Figure {
    /// Returns the characters that the figure may touch.
    pub fn bounds(&self) -> Rect {
        let (one, other, reach) = match *self {
            Figure::Circle { middle, radius } => (middle, middle, radius),
            Figure::Band { from, to, half_width } => (from, to, half_width),
            Figure::Head { base, tip, half_width } => (base, tip, half_width),
        };
        let left = (one.x.min(other.x) - reach) as u16;
        let right = (one.x.max(other.x) + reach) as u16;
        let top = (one.y.min(other.y) - reach) as u16 / 2;
        let bottom = (one.y.max(other.y) + reach) as u16 / 2;
        Rect::new(left, top, right - left + 1, bottom - top + 1)
    }

    /// Says whether the figure covers a point, once it has grown by `margin` on every side.
    pub fn covers(&self, point: Point, margin: f32) -> bool {
        match *self {
            Figure::Circle { middle, radius } => middle.distance(point) <= radius + margin,
            Figure::Band { from, to, half_width } => {
                let beside = Beside::line(from, to, point);
                beside.is_within_length(margin) && beside.across <= half_width + margin
            }
            Figure::Head { base, tip, half_width } => {
                let beside = Beside::line(base, tip, point);
                let share_left = 1.0 - beside.along / beside.length;
                beside.is_within_length(margin) && beside.across <= half_width * share_left + 2.0 * margin
            }
        }
    }
}

/// The place of a point beside a line.
struct Beside {
    /// The length of the line.
    length: f32,
    /// The distance from the line's start, in its direction.
    along: f32,
    /// The distance from the line, to either side.
    across: f32,
}

impl Beside {
    fn line(from: Point, to: Point, point: Point) -> Beside {
        let length = from.distance(to);
        let direction = Point { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
        let x = point.x - from.x;
        let y = point.y - from.y;
        Beside {
            length,
            along: x * direction.x + y * direction.y,
            across: (x * direction.y - y * direction.x).abs(),
        }
    }

    fn is_within_length(&self, margin: f32) -> bool {
        (-margin..=self.length + margin).contains(&self.along)
    }
}
