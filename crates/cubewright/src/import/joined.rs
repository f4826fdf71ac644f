//! Several scrambles in one text: between bars, a line each, or in a list as Python prints it.

use crate::notation;
use crate::read::form::line;
use crate::read::shape::Shape;

/// The scrambles in a text, if it has more than one.
pub(super) fn scrambles(text: &str) -> Option<Vec<&str>> {
    let parts = match text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(list) if list.trim_start().starts_with(['\'', '"']) => quoted(list)?,
        // A bar in a comment joins nothing.
        _ if text.contains('|') && !text.contains(['/', '#', '\n']) => {
            text.trim().trim_end_matches('|').split('|').map(str::trim).collect()
        }
        // One for several cubes blindfolded, or for a relay.
        _ if text.contains('\n') => {
            let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
            let is_whole =
                |line: &&str| notation::survey(line).is_ok_and(|it| Shape::of(&it).is_scramble());
            Some(lines).filter(|lines| lines.iter().all(is_whole))?
        }
        _ => return None,
    };
    line::are_scrambles(&parts).then_some(parts)
}

fn quoted(list: &str) -> Option<Vec<&str>> {
    let (mut items, mut rest) = (Vec::new(), list.trim_start());
    while let Some(quote) = rest.chars().next() {
        let (item, after) = rest.strip_prefix(['\'', '"'])?.split_once(quote)?;
        items.push(item);
        rest = after.trim_start_matches([',', ' ', '\n']);
    }
    Some(items)
}
