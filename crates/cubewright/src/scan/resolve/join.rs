//! Which shots show the same side of the cube, judged by their looks and by the views that hold them.
//!
//! A beam search lays each view of several faces on the cube in each of the 24 ways. A shot that
//! lands on a side which has others costs the stickers in which it differs from them, and one that
//! opens a side costs as much as a poor match. Lone faces come last. Each joins a side or opens a
//! *loose* one, whose place and turn only the pieces can tell. Any shot can be dropped, at a cost.

use std::ops::Range;

use super::alike::{ALIKE, mismatches};
use super::facing::Facing;
use super::shots::Shots;
use crate::cube::Face;
use crate::scan::color::{least, median};

/// How many joinings are followed up.
const BEAM: usize = 64;

/// What dropping a shot costs beyond opening a side for it, in mismatched stickers.
const DROPPED: f32 = 0.5;

/// How many more stickers a joining may mismatch than the best, and still be worth a closer look.
const SLACK: f32 = 1.5;

/// The share of a row in which a shot must differ from its side to dissent. A move changes a row.
const DISSENT: f32 = 0.6;

/// Where a shot belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub side: usize,
    /// The clockwise quarter turns that lay it on the side.
    pub turns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Waiting,
    Dropped,
    At(Spot),
}

/// One way to share the shots out among six sides.
#[derive(Clone, Debug)]
pub(super) struct Joining {
    fates: Vec<Fate>,
    /// The sides that have a shot.
    pub seen: [bool; 6],
    /// The sides that lie upright on the face of their own number. The others are loose.
    pub fixed: [bool; 6],
    /// How many stickers are mismatched, with what the dropped shots cost.
    pub mismatch: f32,
    /// Whether there are six pictures of a face each, whose order and turns are evidence.
    pub is_as_asked: bool,
}

/// A way to go on with a joining.
struct Step {
    fates: Vec<(usize, Fate)>,
    mismatch: f32,
    opened: usize,
}

impl Step {
    const NONE: Step = Step { fates: Vec::new(), mismatch: 0.0, opened: 0 };

    fn with(&self, shot: usize, fate: Fate, mismatch: f32, opens: bool) -> Step {
        Step {
            fates: [&self.fates[..], &[(shot, fate)]].concat(),
            mismatch: self.mismatch + mismatch,
            opened: self.opened + usize::from(opens),
        }
    }
}

impl Joining {
    fn empty(shots: &Shots) -> Joining {
        let fates = vec![Fate::Waiting; shots.all.len()];
        Joining { fates, seen: [false; 6], fixed: [false; 6], mismatch: 0.0, is_as_asked: false }
    }

    /// A side for each picture, if there are six and all are square on. Other faces that show are
    /// passed over.
    pub fn as_asked(shots: &Shots) -> Option<Joining> {
        let mut joining = Joining { seen: [true; 6], is_as_asked: true, ..Joining::empty(shots) };
        for (side, view) in shots.views.iter().enumerate() {
            let main = shots.main(view);
            joining.fates[main] = Fate::At(Spot { side, turns: shots.all[main].tilt });
        }
        let are_square_on = shots.views.iter().all(|view| shots.is_square_on(view));
        (shots.views.len() == 6 && are_square_on).then_some(joining)
    }

    pub fn spot(&self, shot: usize) -> Option<Spot> {
        if let Fate::At(spot) = self.fates[shot] { Some(spot) } else { None }
    }

    /// The shots of a side, with their turns.
    pub fn on(&self, side: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..self.fates.len()).filter_map(move |shot| {
            self.spot(shot).filter(|spot| spot.side == side).map(|spot| (shot, spot.turns))
        })
    }

    pub fn sides(&self) -> usize {
        self.seen.iter().filter(|&&is_seen| is_seen).count()
    }

    pub fn has_loose_sides(&self) -> bool {
        self.seen != self.fixed
    }

    pub fn has_dropped_shots(&self) -> bool {
        self.fates.contains(&Fate::Dropped)
    }

    /// Whether a shot is dropped, or differs plainly from most of at least two others of its side.
    pub fn dissents(&self, shots: &Shots, shot: usize) -> bool {
        let Some(spot) = self.spot(shot) else { return self.fates[shot] == Fate::Dropped };
        let others = self.on(spot.side).filter(|&(other, _)| other != shot);
        let each = others.map(|(other, turns)| shots.mismatch(shot, 4 + spot.turns - turns, other));
        let each = Vec::from_iter(each);
        each.len() > 1 && median(each) > (DISSENT * shots.size.get() as f32).max(1.5)
    }

    /// The shot of a view that is most nearly its front, and where it lies once it is upright.
    pub fn front_of(&self, shots: &Shots, view: &Range<usize>) -> Option<Spot> {
        let merit = |shot: usize| shots.all[shot].extent * shots.all[shot].levelness.powi(4);
        let placed = view.clone().filter_map(|shot| Some((shot, self.spot(shot)?)));
        let (shot, spot) = placed.max_by(|a, b| merit(a.0).total_cmp(&merit(b.0)))?;
        Some(Spot { turns: (4 + spot.turns - shots.all[shot].tilt) % 4, ..spot })
    }

    /// The mean mismatch of a shot with those of a side that has some.
    fn mismatch_at(&self, shots: &Shots, shot: usize, spot: Spot) -> f32 {
        let (sum, count) = self.on(spot.side).fold((0.0, 0.0), |(sum, count), (other, turns)| {
            (sum + shots.mismatch(shot, 4 + spot.turns - turns, other), count + 1.0)
        });
        sum / count
    }

    fn after(&self, step: &Step, fixes: bool) -> Joining {
        let mut next = Joining { mismatch: self.mismatch + step.mismatch, ..self.clone() };
        for &(shot, fate) in &step.fates {
            next.fates[shot] = fate;
            if let Fate::At(Spot { side, .. }) = fate {
                next.seen[side] = true;
                next.fixed[side] |= fixes;
            }
        }
        next
    }
}

/// The joinings that are worth weighing. The first is the likeliest by looks alone.
pub(super) fn joinings(shots: &Shots) -> Vec<Joining> {
    let opening = ALIKE * shots.size.area() as f32;
    let is_borne_out = |shot: usize| {
        let is_alike =
            |other| least((0..4).map(|turns| shots.mismatch(shot, turns, other))) < opening;
        let elsewhere = |&other: &usize| shots.all[other].picture != shots.all[shot].picture;
        (0..shots.all.len()).filter(elsewhere).any(is_alike)
    };
    let is_borne_out = (0..shots.all.len()).map(is_borne_out).collect();
    let search = Joiner { shots, opening, is_borne_out };

    let mut several = Vec::from_iter(shots.views.iter().filter(|view| view.len() > 1));
    several.sort_by_key(|&view| {
        std::cmp::Reverse(view.clone().filter(|&shot| search.is_borne_out[shot]).count())
    });
    let mut beam = vec![Joining::empty(shots)];
    for view in several {
        beam = search.advanced(&beam, true, |joining| search.ways_to_lay(joining, view));
    }
    for view in &shots.views {
        beam =
            search.advanced(&beam, false, |joining| search.ways_to_add(joining, shots.main(view)));
    }
    // Two sides can truly be alike, so it is not held against a joining that it has more of them.
    let (mismatch, sides) = (beam[0].mismatch, beam[0].sides());
    beam.retain(|it| {
        it.mismatch - opening * sides.saturating_sub(it.sides()) as f32 <= mismatch + SLACK
    });
    beam
}

struct Joiner<'a> {
    shots: &'a Shots,
    /// What it costs to open a side.
    opening: f32,
    /// Whether each shot is like one in another picture.
    is_borne_out: Vec<bool>,
}

impl Joiner<'_> {
    fn advanced(
        &self,
        beam: &[Joining],
        fixes: bool,
        steps: impl Fn(&Joining) -> Vec<Step>,
    ) -> Vec<Joining> {
        let mut next = Vec::new();
        for joining in beam {
            for step in steps(joining) {
                let sides = (joining.sides() + step.opened) as f32;
                next.push((joining.mismatch + step.mismatch + self.opening * sides, joining, step));
            }
        }
        next.sort_by(|a, b| a.0.total_cmp(&b.0));
        next.iter().take(BEAM).map(|(_, joining, step)| joining.after(step, fixes)).collect()
    }

    fn dropping(&self, step: &Step, shot: usize) -> Step {
        step.with(shot, Fate::Dropped, self.opening + DROPPED, false)
    }

    /// The ways to lay at least two faces of a view on the cube, and the way that keeps only its largest
    /// for later.
    fn ways_to_lay(&self, joining: &Joining, view: &Range<usize>) -> Vec<Step> {
        let lesser = view.clone().filter(|&shot| shot != self.shots.main(view));
        let mut ways = vec![lesser.fold(Step::NONE, |step, shot| self.dropping(&step, shot))];
        for first in Facing::all().take(if joining.sides() == 0 { 1 } else { 24 }) {
            let mut steps = vec![Step::NONE];
            for (shot, facing) in view.clone().zip(first.round_the_corner()) {
                let spot = Spot { side: facing.front.index(), turns: facing.turns() };
                let opens = !joining.seen[spot.side];
                let mismatch =
                    if opens { 0.0 } else { joining.mismatch_at(self.shots, shot, spot) };
                let fits = mismatch < self.opening + DROPPED;
                let may_drop = !fits || opens && !self.is_borne_out[shot];
                let laid = steps.iter().filter(|_| fits);
                let laid = laid.map(|step| step.with(shot, Fate::At(spot), mismatch, opens));
                let dropped = steps.iter().filter(|_| may_drop).map(|it| self.dropping(it, shot));
                steps = laid.chain(dropped).collect();
            }
            let laid = |step: &Step| step.fates.iter().filter(|it| it.1 != Fate::Dropped).count();
            // A lesser face that matches is enough to lay a view whose largest is dropped.
            let has_only_a_lesser = |step: &Step| {
                let main = (self.shots.main(view), Fate::Dropped);
                laid(step) == 1 && step.opened == 0 && step.fates.contains(&main)
            };
            ways.extend(steps.into_iter().filter(|step| laid(step) > 1 || has_only_a_lesser(step)));
        }
        ways
    }

    /// The ways to add a lone face, if it is still waiting.
    fn ways_to_add(&self, joining: &Joining, shot: usize) -> Vec<Step> {
        if joining.fates[shot] != Fate::Waiting {
            return vec![Step::NONE];
        }
        let own = &self.shots.all[shot];
        // Turns after which the face looks as it did are not worth telling apart.
        let likeness = mismatches(own, own);
        let period = [1, 2].into_iter().find(|&turns| likeness[turns] < DROPPED).unwrap_or(4);
        let mut ways = vec![self.dropping(&Step::NONE, shot)];
        for side in (0..Face::ALL.len()).filter(|&side| joining.seen[side]) {
            for spot in (0..period).map(|turns| Spot { side, turns }) {
                let mismatch = joining.mismatch_at(self.shots, shot, spot);
                if mismatch < self.opening + DROPPED {
                    ways.push(Step::NONE.with(shot, Fate::At(spot), mismatch, false));
                }
            }
        }
        if let Some(side) = joining.seen.iter().position(|&is_seen| !is_seen) {
            ways.push(Step::NONE.with(shot, Fate::At(Spot { side, turns: own.tilt }), 0.0, true));
        }
        ways
    }
}
