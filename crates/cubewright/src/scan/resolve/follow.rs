//! Following a cube that is turned about in front of a camera.

use std::collections::BTreeSet;
use std::ops::Range;

use super::arrange::{Arrangement, Placement, held};
use super::assemble::centers;
use super::decide::{Cubes, Finding, Needed};
use super::facing::Facing;
use super::join::Joining;
use super::outcome::Scan;
use super::search::Soundness;
use super::shortfall::{Flaw, place, sure_colors, unseen_centers};
use super::shots::{Shots, is_whole};
use super::{is_disputed, is_unclear};
use crate::cube::Face;
use crate::cube::legality::Naming;
use crate::scan::View;
use crate::scheme::Scheme;

/// The most views that are looked at. Fewer are kept, so only a caller's own list can be longer.
const MOST_VIEWS: usize = 24;

/// How many shots of each side are kept, and needed before a cube is called broken or ambiguous.
const SHOTS_A_SIDE: usize = 2;

/// For how many views one that is suspect is kept, in case later ones bear it out.
const PROBATION: usize = 3;

const STUCK: &str = "The sides do not fit together yet. Keep turning the cube, in even light and without making a move.";

/// What is known of a cube so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The views to give with the next one.
    pub kept: Vec<View>,
    /// The stickers that are sure, in the order of a facelet string. Until most of the cube is seen, it is
    /// a guess where a side lies that no view links to the others.
    pub stickers: Vec<Option<Face>>,
    /// The colours that they stand for.
    pub scheme: Scheme,
    /// How many sides have been seen.
    pub sides: usize,
    /// How the new view lies on those stickers, unless it fits nowhere.
    pub facing: Option<Facing>,
    /// The face to show next.
    pub wanted: Option<Face>,
    /// What to do next, as a sentence. It is empty once the cube is known.
    pub hint: String,
    /// The whole cube once it is known, or several if more views are unlikely to choose among them.
    pub cubes: Vec<Scan>,
}

/// Adds a camera's newest view to those that were kept of it, which at first are none.
pub fn follow(mut kept: Vec<View>, view: Option<View>) -> Progress {
    let has_new = view.as_ref().is_some_and(is_whole);
    kept.extend(view);
    kept.retain(is_whole);
    kept.drain(..kept.len().saturating_sub(MOST_VIEWS));
    let views = Vec::from_iter(kept.iter().map(Some));
    let shots = Shots::among(&views);
    let (size, finding) = (shots.size, Finding::of(&shots, Needed::FiveSides));
    let (joining, flaws) = (&finding.joining, Flaw::among(&views, &shots, &finding.joining));

    let is_plausible = |it: &&Cubes| it.soundness != Soundness::Jumbled && !is_unclear(size, it);
    let plausible = finding.cubes.as_ref().filter(is_plausible);
    let draft = Draft::new(&views, &shots, joining, plausible);
    let facing_in =
        |view: &Range<usize>| Some(draft.arrangement.facing(joining.front_of(&shots, view)?));
    let is_newest =
        |view: &&Range<usize>| has_new && shots.all[view.start].picture + 1 == kept.len();
    let facing = shots.views.last().filter(is_newest).and_then(facing_in);
    let last_facing = shots.views.iter().rev().find_map(facing_in);

    let is_well_seen = (0..6).all(|side| joining.on(side).count() >= SHOTS_A_SIDE);
    let whole = plausible.and(finding.whole(size)).filter(|cubes| {
        let is_plain = cubes.scans.len() == 1 && cubes.soundness == Soundness::Legal;
        (is_plain && cubes.unclear < size.get() || is_well_seen) && !is_disputed(&flaws, &views)
    });
    let is_stuck = is_well_seen && plausible.is_none();
    let wanted = draft.wanted(joining, last_facing).filter(|_| whole.is_none());
    let hint = match wanted {
        None => String::new(),
        Some(_) if is_stuck => STUCK.to_owned(),
        Some(face) => draft.hint(face, joining, last_facing),
    };

    let mut worth_keeping = worth_keeping(&shots, joining, &flaws, kept.len(), is_stuck);
    if !flaws.is_empty() || finding.cubes.is_some() && plausible.is_none() {
        // Something is wrong, and the likeliest culprit is a shot that no later frame has borne out.
        let is_alone =
            |&shot: &usize| joining.spot(shot).is_some_and(|it| joining.on(it.side).count() == 1);
        let suspects = (0..shots.all.len()).filter(is_alone).map(|shot| shots.all[shot].picture);
        for picture in suspects.filter(|picture| picture + PROBATION <= kept.len()) {
            worth_keeping.remove(&picture);
        }
    }
    let kept = kept.into_iter().enumerate().filter(|(nth, _)| worth_keeping.contains(nth));
    Progress {
        kept: kept.map(|(_, view)| view).collect(),
        stickers: draft.stickers,
        scheme: draft.scheme,
        sides: joining.sides(),
        facing,
        wanted,
        hint,
        cubes: whole.map_or(Vec::new(), |cubes| cubes.scans.clone()),
    }
}

/// The cube so far.
struct Draft {
    arrangement: Arrangement,
    stickers: Vec<Option<Face>>,
    scheme: Scheme,
    /// Whether it is more than a guess where each side lies.
    is_placed: bool,
    /// The usual colours that are known not to be at a seen centre.
    unseen_centers: Vec<Face>,
}

impl Draft {
    /// What is sure of the likeliest cube, or with none, what each picture is sure of by itself.
    fn new(
        views: &[Option<&View>],
        shots: &Shots,
        joining: &Joining,
        cubes: Option<&Cubes>,
    ) -> Draft {
        let colors = sure_colors(views, shots, joining);
        let unseen_centers = unseen_centers(shots.size, &colors, joining).unwrap_or_default();
        let (arrangement, stickers, scheme) = match cubes {
            Some(Cubes { arrangement, scans, .. }) => {
                (*arrangement, sure_stickers(&scans[0]), scans[0].scheme().clone())
            }
            None => {
                let guess = held(shots, joining, guess(shots, joining, &colors));
                (guess, guess.gather(shots.size, &colors), Scheme::WESTERN)
            }
        };
        let is_placed = cubes.is_some() || !joining.has_loose_sides();
        Draft { arrangement, stickers, scheme, is_placed, unseen_centers }
    }

    /// The face that has been seen least. Of those not seen at all, one that is a quarter turn away.
    fn wanted(&self, joining: &Joining, facing: Option<Facing>) -> Option<Face> {
        let area = self.stickers.len() / 6;
        Face::ALL.into_iter().min_by_key(|&face| {
            let shots = joining.on(self.arrangement.placements[face.index()].photo).count();
            let is_behind = facing.is_some_and(|facing| facing.front.opposite() == face);
            let sure = self.stickers[face.index() * area..][..area].iter().flatten().count();
            (shots.min(SHOTS_A_SIDE), is_behind && shots == 0, sure)
        })
    }

    fn hint(&self, wanted: Face, joining: &Joining, facing: Option<Facing>) -> String {
        match (facing.filter(|_| self.is_placed), self.unseen_centers.first()) {
            _ if joining.sides() == 0 => "Hold the cube up to the camera.".to_owned(),
            (Some(facing), _) if wanted == facing.front => {
                "Hold this side to the camera for a moment.".to_owned()
            }
            (Some(facing), _) => format!("Show the side that is now {}.", place(wanted, facing)),
            (None, Some(&color)) if joining.sides() > 1 => {
                format!("Show the side with the {} centre.", Scheme::WESTERN[color].name())
            }
            _ => "Turn the cube slowly, so that two or three sides show at once.".to_owned(),
        }
    }
}

fn sure_stickers(scan: &Scan) -> Vec<Option<Face>> {
    let each = scan.stickers().colors().iter().enumerate();
    each.map(|(at, &color)| Some(color).filter(|_| !scan.uncertain().contains(&at))).collect()
}

/// The fixed sides where they are, and each loose one where its centre belongs on a Western cube.
fn guess(shots: &Shots, joining: &Joining, colors: &[Option<Face>]) -> Arrangement {
    let mut middles = [None; 6];
    middles.iter_mut().zip(centers(shots.size)).for_each(|(middle, at)| *middle = colors[at]);
    let fixed = std::array::from_fn(|side| middles[side].filter(|_| joining.fixed[side]));
    let hold = Naming::IDENTITY.holds().max_by_key(|hold| hold.agreement(fixed));
    let mut guess = Arrangement::as_given();
    for side in (0..6).filter(|&side| !joining.fixed[side]) {
        let home = hold.zip(middles[side]).map(|(hold, color)| hold.face(color).index());
        let now = guess.placements.iter().position(|&Placement { photo, .. }| photo == side);
        if let Some((home, now)) = home.filter(|&home| !joining.fixed[home]).zip(now) {
            guess.placements.swap(home, now);
        }
    }
    guess
}

/// The first picture, which gives the hold; the best and the newest shots of each side; those that link
/// the sides; and the last few misfits. If they make no cube, old shots give way however good they look.
fn worth_keeping(
    shots: &Shots,
    joining: &Joining,
    flaws: &[(usize, Flaw)],
    pictures: usize,
    is_stuck: bool,
) -> BTreeSet<usize> {
    let is_flawed = |picture: usize| flaws.iter().any(|&(flawed, _)| flawed == picture);
    let mut kept =
        BTreeSet::from_iter((0..pictures).rev().take(PROBATION).filter(|&it| is_flawed(it)));
    kept.extend((0..pictures).find(|&picture| !is_flawed(picture) && !is_stuck));
    for side in 0..6 {
        let mut own = Vec::from_iter(joining.on(side).map(|(shot, _)| &shots.all[shot]));
        own.reverse();
        // A flawed picture stays only for a side that has no other.
        own.sort_by_key(|shot| is_flawed(shot.picture));
        let sound = own.partition_point(|shot| !is_flawed(shot.picture));
        own.truncate(sound.max(1));
        if let Some(older) = own.get_mut(1..).filter(|_| !is_stuck) {
            older.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        }
        kept.extend(own.iter().take(SHOTS_A_SIDE).map(|shot| shot.picture));
    }
    // For each side, one that stands for all those that it is linked to.
    let mut groups = [0, 1, 2, 3, 4, 5];
    let mut views =
        Vec::from_iter(shots.views.iter().map(|it| (shots.all[it.start].picture, it)).rev());
    views.sort_by_key(|&(picture, _)| (!kept.contains(&picture), is_flawed(picture)));
    for (picture, view) in views {
        let sides = Vec::from_iter(view.clone().filter_map(|shot| Some(joining.spot(shot)?.side)));
        for pair in sides.windows(2) {
            let (one, other) = (groups[pair[0]], groups[pair[1]]);
            if one != other {
                groups = groups.map(|group| if group == other { one } else { group });
                kept.insert(picture);
            }
        }
    }
    kept
}
