//! The search for the likeliest account of the samples.
//!
//! An account labels every sample and says where each photo belongs. Its cost, in nats, is how badly
//! the samples fit a model learnt from those labels, plus how unlikely such a cube is beforehand. A
//! legal Western cube in the order asked for costs nothing beforehand, so it wins unless the samples speak
//! against it. Accounts improve by turns: learn a model from the labels, then label by the model.

use std::collections::HashMap;
use std::rc::Rc;

use super::arrange::{self, Arrangement, REARRANGED};
use super::assemble::{RULED_OUT, TAMPERED, assemble, centers};
use super::model::{Costs, Model};
use super::samples::{Reading, Samples};
use crate::cube::orbits::{Orbits, sticker_orbits};
use crate::cube::{Face, Size};
use crate::scan::color::{Shade, Tone, assign, cheapest, least};
use crate::scan::naming::{name_palette, scheme_cost, usual_palette};
use crate::scheme::Color;

/// The most turns of learning and labelling from one start.
const ROUNDS: usize = 6;

/// How much worse than the best a labelling may look under the best's own model, which flatters
/// the best, and still get a model of its own.
pub(super) const WORTH_A_FIT: f32 = 30.0;

/// The [gap](Tone::gap) within which two shades are sure to get one name.
const SAME_SHADE: f32 = 0.03;

/// The cost of assuming that the samples are of no cube at all.
const JUMBLED: f32 = 9.0;

/// How much of a cube some labels make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Soundness {
    Legal,
    /// Every piece is there once, but no turning can solve them.
    Tampered,
    /// There are as many stickers of each colour, and no more can be said.
    Jumbled,
}

/// Some labels, with the model learnt from them.
#[derive(Clone, Debug)]
pub(super) struct Fit {
    /// The label of each sticker, side by side.
    pub labels: Vec<Face>,
    pub model: Model,
    /// The name of each label's colour.
    pub colors: [Color; 6],
    pub costs: Vec<Costs>,
    pub misfit: f32,
}

/// One way to explain the samples.
#[derive(Clone, Debug)]
pub(super) struct Account {
    pub fit: Rc<Fit>,
    pub arrangement: Arrangement,
    pub soundness: Soundness,
    pub cost: f32,
}

impl Account {
    /// The labels in the order of a facelet string.
    pub fn stickers(&self, size: Size) -> Vec<Face> {
        self.arrangement.gather(size, &self.fit.labels)
    }
}

/// A model that is learnt from the colours alone.
pub(super) fn sorting_model(samples: &Samples) -> Model {
    let mut search = AccountSearch::new(samples);
    for palette in starting_palettes(samples).into_iter().take(2) {
        search.sort_colors(&Model::with_palette(samples, palette).costs(samples));
    }
    search.best(|_| true).fit.model.clone()
}

/// The accounts worth weighing, likeliest first, and the least misfit if any sticker may have any colour.
pub(super) fn accounts(samples: &Samples) -> (Vec<Account>, f32) {
    let mut search = AccountSearch::new(samples);
    let (joining, given) = (samples.joining, search.given());
    let is_arranged = joining.is_as_asked || !joining.has_loose_sides();
    for palette in starting_palettes(samples) {
        let costs = Model::with_palette(samples, palette).costs(samples);
        let sorted = search.sort_colors(&costs);
        if is_arranged {
            search.build_cube(&costs, given);
            search.build_cube(&sorted.costs, given);
        }
    }
    let sorted = search.best(|account| account.soundness == Soundness::Jumbled).fit;
    if !is_arranged || search.best(|_| true).cost > sorted.misfit + REARRANGED {
        let promising = arrange::promising(samples, &sorted.costs, &sorted.labels, &sorted.colors);
        let unbound: f32 = sorted.costs.iter().copied().map(least).sum();
        for (nth, arrangement) in promising.into_iter().enumerate() {
            let (.., cost) = search.cheapest_cube(&sorted.costs, arrangement);
            if nth == 0 || sorted.misfit + cost - unbound < search.best(|_| true).cost + WORTH_A_FIT
            {
                search.build_cube(&sorted.costs, arrangement);
            }
        }
    }
    // A big cube has so many stickers that changing a few leaves its model as it is.
    for _ in 0..if samples.size > Size::THREE { 0 } else { ROUNDS } {
        let best = search.best(|account| account.soundness != Soundness::Jumbled);
        if best.cost > search.best(|_| true).cost + WORTH_A_FIT {
            break;
        }
        search.challenge(&best);
        if search.best(|account| account.soundness != Soundness::Jumbled).cost >= best.cost {
            break;
        }
    }
    // A jumble has no scheme to be judged by, so a cube's is not to be held against it either.
    let cube = search.best(|account| account.soundness != Soundness::Jumbled);
    for jumble in search.accounts.iter_mut().filter(|it| it.soundness == Soundness::Jumbled) {
        jumble.cost += scheme_cost(cube.fit.colors.each_ref());
    }
    search.accounts.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let unbound = |fit: &Rc<Fit>| {
        let gain = |(costs, label): (&Costs, &Face)| costs[label.index()] - least(*costs);
        fit.misfit - fit.costs.iter().zip(&fit.labels).map(gain).sum::<f32>()
    };
    (search.accounts, least(search.fits.values().map(unbound)))
}

struct AccountSearch<'a> {
    samples: &'a Samples<'a>,
    fits: HashMap<Vec<Face>, Rc<Fit>>,
    accounts: Vec<Account>,
    /// The palettes that have been named.
    named: Vec<[(Tone, Color); 6]>,
}

impl<'a> AccountSearch<'a> {
    fn new(samples: &'a Samples) -> AccountSearch<'a> {
        AccountSearch { samples, fits: HashMap::new(), accounts: Vec::new(), named: Vec::new() }
    }

    /// Each side on the face of its own number.
    fn given(&self) -> Arrangement {
        self.samples.held(Arrangement::as_given())
    }

    fn best(&self, among: impl Fn(&Account) -> bool) -> Account {
        let best = cheapest(self.accounts.iter().filter(|account| among(account)), |a| a.cost);
        best.expect("the search starts with an account of each kind").0.clone()
    }

    /// Records an account. Gives its fit, and whether it is new.
    fn record(
        &mut self,
        labels: Vec<Face>,
        arrangement: Arrangement,
        soundness: Soundness,
    ) -> (Rc<Fit>, bool) {
        let samples = self.samples;
        let fit = Rc::clone(self.fits.entry(labels).or_insert_with_key(|labels| {
            let model = Model::fit(samples, labels);
            let (costs, misfit) = (model.costs(samples), model.misfit(samples, labels));
            let colors = names_for(model.palette, &mut self.named);
            Rc::new(Fit { labels: labels.clone(), model, colors, costs, misfit })
        }));
        let is_new = !self.accounts.iter().any(|old| {
            Rc::ptr_eq(&old.fit, &fit)
                && (old.arrangement, old.soundness) == (arrangement, soundness)
        });
        if is_new {
            let is_cube = soundness != Soundness::Jumbled;
            let scheme = if is_cube { scheme_cost(fit.colors.each_ref()) } else { 0.0 };
            let cost =
                fit.misfit + samples.cost_of(arrangement) + scheme + soundness.cost(samples.size);
            self.accounts.push(Account { fit: Rc::clone(&fit), arrangement, soundness, cost });
        }
        (fit, is_new)
    }

    /// Sorts the samples into six equal heaps, with no thought of pieces.
    fn sort_colors(&mut self, costs: &[Costs]) -> Rc<Fit> {
        let (size, given) = (self.samples.size, self.given());
        let mut sort =
            |costs: &[Costs]| self.record(equal_heaps(size, costs), given, Soundness::Jumbled).0;
        let first = sort(costs);
        (1..ROUNDS).fold(first, |fit, _| sort(&fit.costs))
    }

    /// Builds the cheapest cube in one arrangement, again and again until it settles.
    fn build_cube(&mut self, costs: &[Costs], arrangement: Arrangement) {
        let mut costs = costs.to_vec();
        for _ in 0..ROUNDS {
            let (labels, soundness, _) = self.cheapest_cube(&costs, arrangement);
            let (fit, true) = self.record(labels, arrangement, soundness) else { break };
            costs.clone_from(&fit.costs);
        }
    }

    /// Tries, for each sticker, the cheapest cube in which it has another colour.
    fn challenge(&mut self, account: &Account) {
        let Fit { labels, costs, .. } = &*account.fit;
        let (.., own_cost) = self.cheapest_cube(costs, account.arrangement);
        for (sample, label) in labels.iter().enumerate() {
            let mut costs = costs.clone();
            costs[sample][label.index()] = RULED_OUT;
            let (labels, soundness, cost) = self.cheapest_cube(&costs, account.arrangement);
            if cost < own_cost + WORTH_A_FIT {
                self.record(labels, account.arrangement, soundness);
            }
        }
    }

    fn cheapest_cube(
        &self,
        costs: &[Costs],
        arrangement: Arrangement,
    ) -> (Vec<Face>, Soundness, f32) {
        let size = self.samples.size;
        let cube = assemble(size, &arrangement.gather(size, costs));
        let labels = arrangement.scatter(size, &cube.stickers);
        (labels, if cube.is_legal { Soundness::Legal } else { Soundness::Tampered }, cube.cost)
    }
}

impl Soundness {
    /// How unlikely such a cube is beforehand. Jumbles outnumber legal cubes by e^14 for the corners,
    /// by e^12 for middle edges and by e^17 for each orbit of wings, so each one of them is that much
    /// less likely.
    pub fn cost(self, size: Size) -> f32 {
        match self {
            Soundness::Legal => 0.0,
            Soundness::Tampered => TAMPERED,
            Soundness::Jumbled => {
                let edges = if size.is_odd() { 12.0 } else { 0.0 };
                JUMBLED + 14.0 + edges + 17.0 * Orbits::of(size).wings.len() as f32
            }
        }
    }
}

/// The names of a palette's colours. To find them takes longer than a fit, so a palette that hardly
/// differs from one that is `named` gets the names of that.
fn names_for(palette: [Shade; 6], named: &mut Vec<[(Tone, Color); 6]>) -> [Color; 6] {
    let tones = palette.map(Tone::of);
    let as_in = |known: &[(Tone, Color); 6]| {
        let nearest =
            tones.map(|tone| cheapest(0..6, |&at| known[at].0.gap(tone)).unwrap_or_default());
        let is_near = |old: usize| nearest.iter().any(|&(at, gap)| at == old && gap < SAME_SHADE);
        (0..6).all(is_near).then(|| nearest.map(|(at, _)| known[at].1.clone()))
    };
    named.iter().find_map(as_in).unwrap_or_else(|| {
        let colors = name_palette(palette);
        named.push(std::array::from_fn(|at| (tones[at], colors[at].clone())));
        colors
    })
}

/// The cheapest labels that use each colour equally often in each orbit. Fixed centres all differ,
/// and each colour is labelled by the photo in whose centre it is.
fn equal_heaps(size: Size, costs: &[Costs]) -> Vec<Face> {
    let middle: Vec<usize> = centers(size).collect();
    let mut colors = vec![0; costs.len()];
    for group in sticker_orbits(size).map(Vec::from).chain([middle.clone()]) {
        let places = assign(group.len(), group.len(), |row, place| costs[group[row]][place % 6]);
        group.iter().zip(places).for_each(|(&at, place)| colors[at] = place % 6);
    }
    let photo_with = |color: usize| middle.iter().position(|&at| colors[at] == color);
    colors.iter().map(|&color| Face::ALL[photo_with(color).unwrap_or(color)]).collect()
}

/// The usual colours, the centres, and from each side six samples that are far apart.
fn starting_palettes(samples: &Samples) -> Vec<[Shade; 6]> {
    let middles = centers(samples.size).filter_map(|at| Some(samples.best_of(at)?.color));
    let firsts = (0..6).filter_map(|side| samples.best_of(side * samples.size.area()));
    let scattered = firsts.map(|first| far_apart(samples, first));
    [usual_palette()]
        .into_iter()
        .chain(Vec::from_iter(middles).try_into().ok())
        .chain(scattered)
        .collect()
}

/// Six samples, from a given one on, each as unlike those before it as can be.
fn far_apart(samples: &Samples, first: &Reading) -> [Shade; 6] {
    let mut chosen = [first; 6];
    for count in 1..6 {
        let nearness =
            |new: &&Reading| -least(chosen[..count].iter().map(|old| old.tone.gap(new.tone)));
        chosen[count] = cheapest(&samples.readings, nearness).map_or(first, |(reading, _)| reading);
    }
    chosen.map(|reading| reading.color)
}
