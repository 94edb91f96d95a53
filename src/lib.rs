#![allow(dead_code)]
mod diagnostic;
mod games;
mod limits;
mod record;
mod text;
