//! Which stickers of the likeliest account may be wrong, and which other cubes it may be.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::assemble::Assembly;
use super::samples::Samples;
use super::search::{Account, Fit, Soundness};
use crate::cube::orbits::Orbits;
use crate::cube::{Face, Size, Stickers, rotations};
use crate::scan::color::{Spread, assign, least};
use crate::scan::naming::scheme_cost;

/// An account that costs less than this much more than the best is a rival to it.
pub(super) const RIVAL: f32 = 6.0;

/// The most rivals that are named.
pub(super) const MOST_RIVALS: usize = 5;

/// A sticker is overruled if by itself it looks this much more like another colour.
const OVERRULED: f32 = 2.5;

/// The stickers of the best account that are in doubt, as indices into its facelet string.
pub(super) struct Doubts {
    /// Those whose colour is unclear.
    pub color: BTreeSet<usize>,
    /// The accounts that are nearly as likely and make other cubes, the likeliest first.
    pub rivals: Vec<Account>,
}

impl Doubts {
    /// `accounts` has the likeliest first, and a cube among them.
    pub fn among(samples: &Samples, accounts: &[Account]) -> Doubts {
        let (size, best) = (samples.size, &accounts[0]);
        let labels = best.stickers(size);
        let mut doubts = Doubts { color: overruled(samples, best), rivals: Vec::new() };
        let mut close =
            Vec::from_iter(accounts.iter().filter(|it| is_rival(samples, it, best)).cloned());
        if size > Size::THREE && best.soundness != Soundness::Jumbled {
            close.extend(contesting(size, best));
            doubts.color.extend(vague_centers(size, best));
        }
        for rival in close {
            let in_place = best.arrangement.gather(size, &rival.fit.labels);
            doubts.color.extend(differences(&labels, &in_place));
            // A cube that is plainly broken has no solution, so one that is not is no guess beside it.
            let counts = match best.soundness {
                Soundness::Legal => rival.soundness != Soundness::Tampered,
                Soundness::Tampered => {
                    rival.soundness == Soundness::Legal && rival.arrangement != best.arrangement
                }
                Soundness::Jumbled => false,
            };
            let is_known = |known: &Account| make_one_cube(size, known, &rival);
            if counts
                && doubts.rivals.len() < MOST_RIVALS
                && !is_known(best)
                && !doubts.rivals.iter().any(is_known)
            {
                doubts.rivals.push(rival);
            }
        }
        if best.soundness == Soundness::Jumbled {
            // The stickers at fault are likeliest among those that the nearest cube changes.
            let cubes = accounts.iter().filter(|account| account.soundness != Soundness::Jumbled);
            doubts.color.extend(cubes.take(1).flat_map(|cube| {
                differences(&labels, &best.arrangement.gather(size, &cube.fit.labels))
            }));
        }
        doubts
    }
}

fn is_rival(samples: &Samples, other: &Account, best: &Account) -> bool {
    // Unless the photos as given make a legal cube, any other way that they do is worth a doubt.
    let is_settled = best.arrangement.is_as_asked() && best.soundness == Soundness::Legal;
    let is_excused = !is_settled
        && other.soundness == Soundness::Legal
        && other.arrangement.is_mirrored == best.arrangement.is_mirrored;
    let rearranging = samples.cost_of(other.arrangement) - samples.cost_of(best.arrangement);
    let extra = rearranging - best.soundness.cost(samples.size);
    other.cost - if is_excused { extra.max(0.0) } else { 0.0 } < best.cost + RIVAL
}

/// Whether two accounts differ only in how the cube is held, or in the scheme of one pattern.
fn make_one_cube(size: Size, one: &Account, other: &Account) -> bool {
    let (own, moved) = (one.stickers(size), other.arrangement.gather(size, &one.fit.labels));
    let moved = Stickers::new(moved).expect("there is a label for each sticker");
    let is_turned = || rotations().iter().any(|rotation| moved.after(rotation).colors() == own);
    let [scheme, other_scheme] = [one, other].map(|it| scheme_cost(it.fit.colors.each_ref()));
    differences(&one.fit.labels, &other.fit.labels).is_empty() && is_turned()
        || scheme != other_scheme && differences(&own, &other.stickers(size)).is_empty()
}

/// The stickers that look like another colour than the account gives them, or like none, or are unseen.
fn overruled(samples: &Samples, account: &Account) -> BTreeSet<usize> {
    let is_overruled = |sample: usize| {
        let costs = account.fit.costs[sample];
        let own = costs[account.fit.labels[sample].index()];
        !samples.is_seen(sample)
            || own > least(costs) + OVERRULED
            || Spread::is_stray(own / samples.weights[sample])
    };
    let stickers = account.arrangement.sources(samples.size).enumerate();
    stickers.filter(|&(_, sample)| is_overruled(sample)).map(|(sticker, _)| sticker).collect()
}

/// For each sticker of a big cube, the cube in which it has another colour, if that suits the model
/// nearly as well.
fn contesting(size: Size, account: &Account) -> Vec<Account> {
    let costs = account.arrangement.gather(size, &account.fit.costs);
    let cube = Assembly::new(size, &costs);
    let others = (0..size.stickers()).map(|at| cube.differing_at(at, size, &costs));
    let as_account = |other: Assembly| {
        let labels = account.arrangement.scatter(size, &other.stickers);
        let soundness = if other.is_legal { Soundness::Legal } else { Soundness::Tampered };
        let fit = Rc::new(Fit { labels, ..Fit::clone(&account.fit) });
        Account { fit, soundness, cost: account.cost + other.cost - cube.cost, ..*account }
    };
    let close = [cube.clone()].into_iter().chain(others).filter(|it| it.cost < cube.cost + RIVAL);
    let mut close = Vec::from_iter(close.map(as_account));
    close.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    close
}

/// The moving centres that look nearly as much like another colour. A centre has no second sticker
/// to bear it out, and the count of its orbit is no help if two are misread.
fn vague_centers(size: Size, account: &Account) -> impl Iterator<Item = usize> {
    let costs = account.arrangement.gather(size, &account.fit.costs);
    let centers = Orbits::of(size).centers.iter().flat_map(|orbit| orbit.slots);
    centers.filter(move |&at| {
        let limit = least(costs[at]) + OVERRULED;
        costs[at].iter().filter(|&&cost| cost < limit).count() > 1
    })
}

/// The stickers of one account's cube that have another colour in the other's, because it puts other
/// samples there, or reads them otherwise.
pub(super) fn disagreements(size: Size, one: &Account, other: &Account) -> Vec<usize> {
    let (own, moved) = (one.stickers(size), other.arrangement.gather(size, &one.fit.labels));
    let reread = differences(&own, &one.arrangement.gather(size, &other.fit.labels));
    (0..own.len()).filter(|&at| own[at] != moved[at]).chain(reread).collect()
}

/// Where two labellings differ, once the colours of one are renamed to suit the other.
pub(super) fn differences(a: &[Face], b: &[Face]) -> Vec<usize> {
    let mut shared = [[0.0; 6]; 6];
    a.iter().zip(b).for_each(|(a, b)| shared[a.index()][b.index()] += 1.0);
    let renamed = assign(6, 6, |a, b| -shared[a][b]);
    (0..a.len()).filter(|&at| renamed[a[at].index()] != b[at].index()).collect()
}
