//! The scale of a table's entries, which is the logarithm of a state's chance to reach the goal.

/// The steps of the logarithm in one halving of the chance.
pub(super) const STEPS_A_BIT: f32 = 5.0;

/// The entry of a state that is so many steps from the goal. Only a goal's is zero.
pub(super) fn sharpened(steps: f32) -> u8 {
    (steps * steps / f32::from(u8::MAX)).max(1.0) as u8
}
