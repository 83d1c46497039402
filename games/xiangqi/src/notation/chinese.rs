//! Chinese notation, such as 炮二平五, in simplified or traditional characters.

use qiyuan_game::Side;

use super::description::{Description, Direction, Order};
use crate::board::{Piece, Role};

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
/// The characters of each role, in the order of [`Role::ALL`]. Records mix the two sides' characters freely.
const ROLE_CHARACTERS: [&str; 7] = ["兵卒", "仕士", "相象", "马馬傌㐷", "炮砲包礮", "车車俥伡硨", "帅帥将將"];

/// Red counts in Chinese numerals and Black in digits.
pub fn write(description: &Description, side: Side) -> String {
    let numeral = |number: u8| NUMERALS[usize::from(number) - 1];
    let number = |number: u8| if side == Side::First { numeral(number) } else { char::from(b'0' + number) };
    let piece = Piece::new(side, description.role).character();
    let order = description.order.map(|order| match order {
        Order::Front => '前',
        Order::Middle => '中',
        Order::Rear => '后',
        Order::Nth(nth) => numeral(nth),
    });
    // Four characters leave room for two of the three, and only soldiers ever need both order and file.
    let which = [order, Some(piece).filter(|_| order.and(description.file).is_none()), description.file.map(number)];
    let direction = match description.direction {
        Direction::Forward => '进',
        Direction::Backward => '退',
        Direction::Sideways => '平',
    };
    which.into_iter().flatten().chain([direction, number(description.number)]).collect()
}

pub fn read(symbols: &[char]) -> Option<Description> {
    let [ref which @ .., direction, last] = *symbols else { return None };
    let direction = match direction {
        '进' | '進' | '上' => Direction::Forward,
        '退' | '下' => Direction::Backward,
        '平' => Direction::Sideways,
        _ => return None,
    };
    let (role, file, order) = match *which {
        [piece] => (role(piece)?, None, None),
        [first, second] => match (role(first), role(second)) {
            (Some(role), _) if number(second).is_some() => (role, number(second), None),
            (Some(role), _) => (role, None, Some(order(second)?)),
            (None, Some(role)) => (role, None, Some(order(first)?)),
            (None, None) => (Role::Soldier, Some(number(second)?), Some(order(first)?)),
        },
        [first, piece, file] => (role(piece)?, Some(number(file)?), Some(order(first)?)),
        _ => return None,
    };
    Some(Description { role, file, order, direction, number: number(last)? })
}

/// Whether `symbols` are a move but for one wrong character. A record's reader must report that, and not skip it.
pub fn is_mistyped(symbols: &[char]) -> bool {
    let [piece, file, direction, last] = *symbols else { return false };
    let fits = [
        role(piece).is_some() || "前后後".contains(piece),
        number(file).is_some() || role(file).is_some(),
        "进進退平".contains(direction),
        number(last).is_some(),
    ];
    fits.into_iter().filter(|&fits| fits).count() == 3
}

fn role(symbol: char) -> Option<Role> {
    Role::ALL.into_iter().find(|role| ROLE_CHARACTERS[role.index()].contains(symbol))
}

fn number(symbol: char) -> Option<u8> {
    let place =
        NUMERALS.into_iter().zip('1'..='9').position(|(numeral, digit)| symbol == numeral || symbol == digit)?;
    Some(place as u8 + 1)
}

fn order(symbol: char) -> Option<Order> {
    match symbol {
        '前' => Some(Order::Front),
        '中' => Some(Order::Middle),
        '后' | '後' => Some(Order::Rear),
        other => number(other).map(Order::Nth),
    }
}
