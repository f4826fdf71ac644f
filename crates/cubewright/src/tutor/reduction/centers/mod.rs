//! The centres, bar by bar.
//!
//! The centre under way is held on top. Each of its bars is built on a *bench*, the front, and then
//! goes up. The middle bar of an odd size holds the fixed centre, so its bench is the top itself.
//! A face that is neither finished, the top nor the bench is *spare*. A piece on a spare face can
//! always join the bar, and any other can be put on one. The last two centres have no spare face,
//! so they trade bars, and then single pieces.

mod telling;

use std::cmp::Reverse;

pub(super) use telling::STAGE;
use telling::{FREE, JOIN, JOIN_AND_MEND, STORE, SWAP, TRADE};

use super::{Colorings, ReductionStep, Rule, slide};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{Move, Sequence, Size, Stickers, rotations};
use crate::tutor::words::Words;

/// Where the finished centres are held, by their number.
const FINISHED: [&[Face]; 5] = [&[], &[D], &[L, R], &[L, R, B], &[L, R, B, D]];

/// The number of finished centres when only the top and the front are left.
const LAST_TWO: usize = 4;

/// The amounts of a turn, the easiest first.
const AMOUNTS: [i32; 4] = [0, 1, -1, 2];

/// The stickers of one column of a centre, with the face seen after some quarter turns.
fn line(
    size: Size,
    face: Face,
    turns: usize,
    column: usize,
) -> impl Iterator<Item = usize> + Clone {
    let last = size.get() - 1;
    (1..last).map(move |row| {
        let (row, column) = (0..turns).fold((row, column), |(row, column), _| (column, last - row));
        face.index() * size.area() + row * size.get() + column
    })
}

fn center(size: Size, face: Face) -> impl Iterator<Item = usize> {
    (1..size.get() - 1).flat_map(move |column| line(size, face, 0, column))
}

/// The column of the bar that is made after so many others: from the middle outwards.
fn column(size: Size, bars: usize) -> usize {
    let (middle, out) = (size.get() / 2, bars.div_ceil(2));
    if bars % 2 == 1 { middle - out } else { middle + out }
}

/// The same for all the places on a face that its turns bring a piece to.
fn kind(size: Size, index: usize) -> usize {
    let (row, column) = (index % size.area() / size.get(), index % size.get());
    let places = (0..4).filter_map(|turns| line(size, U, turns, column).nth(row - 1));
    places.min().unwrap_or(0)
}

/// The color of a centre that has just one.
pub(super) fn whole(cube: &Stickers, face: Face) -> Option<Face> {
    let color = cube.face(face)[cube.size().get() + 1];
    center(cube.size(), face).all(|index| cube[index] == color).then_some(color)
}

/// One way to hold the cube, and the centre that is under way on its top.
#[derive(Clone, Copy)]
struct Job {
    size: Size,
    rotation: &'static Sequence,
    /// The color that each face is to have.
    colors: [Face; 6],
    finished: usize,
}

/// The job that is furthest on, with the cube as it holds it. Ties go to the fewest rotations.
fn best_job(cube: &Stickers, colorings: &Colorings, first: Face) -> (Job, Stickers) {
    let (size, mut jobs) = (cube.size(), Vec::new());
    for rotation in rotations() {
        let held = cube.after(rotation);
        let whole = Face::ALL.map(|face| whole(&held, face));
        let fixed = (size.get() % 2 == 1).then(|| held.centers());
        for &colors in colorings.iter().filter(|&&it| fixed.is_none_or(|fixed| fixed == it)) {
            let is_done = |face: &Face| whole[face.index()] == Some(colors[face.index()]);
            let fits = |&count: &usize| {
                let homes = if count == 0 { &[U] } else { &FINISHED[count][..count.min(2)] };
                homes.iter().any(|face| colors[face.index()] == first)
                    && FINISHED[count].iter().all(is_done)
            };
            if let Some(finished) = (0..=LAST_TWO).rfind(fits) {
                let job = Job { size, rotation, colors, finished };
                jobs.push((job.rank(&held), job));
            }
        }
    }
    let best = jobs.into_iter().min_by_key(|&(rank, _)| Reverse(rank));
    let (_, job) = best.expect("the first colour can be held on top");
    (job, cube.after(job.rotation))
}

/// How many centres are finished, in the order that begins with this color.
pub(super) fn finished(cube: &Stickers, colorings: &Colorings, first: Face) -> usize {
    best_job(cube, colorings, first).0.finished
}

/// The next step, unless the centres are done.
pub(super) fn next(cube: &Stickers, colorings: &Colorings, words: Words) -> Option<ReductionStep> {
    let (job, held) = best_job(cube, colorings, words.first);
    if whole(&held, U) == Some(job.color()) {
        return None;
    }
    let plan = if job.finished == LAST_TWO {
        job.trade(&held, &TRADE).or_else(|| job.swap(&held))
    } else if job.fill(&held) == job.size.get() - 2 {
        job.trade(&held, &STORE)
    } else {
        job.join(&held).or_else(|| job.free(&held))
    };
    Some(job.step(&held, plan.expect("one of the rules fits any legal cube"), words))
}

/// A rule, and its moves in groups, each with its purpose.
struct Plan {
    rule: &'static Rule,
    turns: Vec<(&'static str, Vec<Move>)>,
}

impl Plan {
    fn moves(&self) -> Vec<Move> {
        self.turns.iter().flat_map(|(_, moves)| moves).copied().collect()
    }
}

/// A turn of a face, or no move at all.
fn turn(face: Face, amount: i32) -> Vec<Move> {
    Vec::from_iter((amount != 0).then(|| Move::face(face, amount)))
}

impl Job {
    fn color(&self) -> Face {
        self.colors[U.index()]
    }

    fn count(&self, cube: &Stickers, places: impl Iterator<Item = usize>) -> usize {
        places.filter(|&index| cube[index] == self.color()).count()
    }

    /// The number of bars that lie side by side on top, in their order.
    fn bars(&self, cube: &Stickers) -> usize {
        let (size, length) = (self.size, self.size.get() - 2);
        let is_whole =
            |turns, bar| self.count(cube, line(size, U, turns, column(size, bar))) == length;
        let in_a_row = |turns| (0..length).take_while(|&bar| is_whole(turns, bar)).count();
        (0..4).map(in_a_row).max().unwrap_or(0)
    }

    fn bench(&self, bars: usize) -> Face {
        if bars == 0 && self.size.get() % 2 == 1 { U } else { F }
    }

    /// The line of the bench that has the most of the bar that follows so many.
    fn bar(&self, cube: &Stickers, bars: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (size, bench) = (self.size, self.bench(bars));
        let line = |turns| line(size, bench, turns, column(size, bars.min(size.get() - 3)));
        line((0..4).max_by_key(|&turns| self.count(cube, line(turns))).unwrap_or(0))
    }

    fn fill(&self, cube: &Stickers) -> usize {
        self.count(cube, self.bar(cube, self.bars(cube)))
    }

    /// Centres count before bars, and bars before pieces.
    fn rank(&self, cube: &Stickers) -> usize {
        let pieces = match self.finished {
            LAST_TWO => self.count(cube, center(self.size, U)),
            _ => 8 * self.bars(cube) + self.fill(cube),
        };
        64 * self.finished + pieces
    }

    /// The rank of a cube in which the finished centres and the fixed ones are where they belong.
    fn rank_if_intact(&self, cube: &Stickers) -> Option<usize> {
        let is_done = |&face: &Face| whole(cube, face) == Some(self.colors[face.index()]);
        let is_fixed = self.size.get().is_multiple_of(2) || cube.centers() == self.colors;
        (is_fixed && FINISHED[self.finished].iter().all(is_done)).then(|| self.rank(cube))
    }

    /// The turns of inner layers that cross a face, the half turns last.
    fn slides(&self, across: Face) -> Vec<Move> {
        let size = self.size;
        let axes = [U, R, F].into_iter().filter(move |face| face.axis() != across.axis());
        let by = |amount| {
            let layers = move |face| (2..size.get()).map(move |at| slide(size, face, at, amount));
            axes.clone().flat_map(layers)
        };
        AMOUNTS[1..].iter().copied().flat_map(by).collect()
    }

    /// The slides that take a column of the front to the top.
    fn lifts(&self) -> Vec<Move> {
        (2..self.size.get()).map(|layer| slide(self.size, R, layer, 1)).collect()
    }

    fn join(&self, cube: &Stickers) -> Option<Plan> {
        let (bars, rank) = (self.bars(cube), self.rank(cube));
        let (bench, fill) = (self.bench(bars), self.fill(cube));
        let grows = |cube: &Stickers| self.count(cube, self.bar(cube, bars)) > fill;
        let gains = |cube: &Stickers| grows(cube) && self.rank_if_intact(cube) > Some(rank);
        let slides = self.slides(bench);
        let setups = [0, 1].into_iter().flat_map(|across| AMOUNTS.map(|amount| (across, amount)));
        let mut ways = setups.flat_map(|setup| slides.iter().map(move |&slide| (setup, slide)));
        ways.find_map(|((across, amount), slide)| {
            let (across, line_up) =
                (turn(bench, across), turn(slide.inverse().carries(bench), amount));
            let slid = cube.after(&[&across[..], &line_up, &[slide]].concat());
            if !grows(&slid) {
                return None;
            }
            let mut turns = vec![
                ("Turn the bar to lie across the slide", across),
                ("Turn the piece's face to line it up with a gap", line_up),
                ("Slide the piece into the bar", vec![slide]),
            ];
            if gains(&slid) {
                return Some(Plan { rule: &JOIN, turns });
            }
            let mut mends =
                [1, -1, 2].map(|by| [Move::face(bench, by), slide.inverse()]).into_iter();
            let mend = mends.find(|mend| gains(&slid.after(mend)))?;
            turns.push(("Turn the bar out of the way, and slide back", mend.into()));
            Some(Plan { rule: &JOIN_AND_MEND, turns })
        })
    }

    /// Puts a piece from the bench or the top on a spare face, and joins it from there.
    fn free(&self, cube: &Stickers) -> Option<Plan> {
        let (size, bars, rank) = (self.size, self.bars(cube), self.rank(cube));
        let bench = self.bench(bars);
        let is_spare =
            |face| face != U && face != bench && !FINISHED[self.finished].contains(&face);
        let gaps = self.bar(cube, bars).filter(|&index| cube[index] != self.color());
        let wanted: Vec<usize> = gaps.map(|index| kind(size, index)).collect();
        let is_stocked = |cube: &Stickers, face| {
            center(size, face)
                .any(|at| cube[at] == self.color() && wanted.contains(&kind(size, at)))
        };
        let starts = AMOUNTS.into_iter().flat_map(|amount| [bench, U].map(|face| (face, amount)));
        let mut ways = starts.flat_map(|(face, amount)| {
            let slides = self.slides(face).into_iter().filter(move |it| is_spare(it.carries(face)));
            slides.flat_map(move |slide| AMOUNTS.map(|aside| (face, amount, slide, aside)))
        });
        ways.find_map(|(face, amount, slide, aside)| {
            let spare = slide.carries(face);
            let mut moves = [turn(face, amount), vec![slide], turn(spare, aside)].concat();
            moves.extend((aside != 0).then(|| slide.inverse()));
            let freed = cube.after(&moves);
            let is_as_far =
                || self.rank_if_intact(&freed) >= Some(rank) && self.bars(&freed) == bars;
            if !is_stocked(&freed, spare) || !is_as_far() {
                return None;
            }
            let mut turns = self.join(&freed)?.turns;
            turns.insert(0, ("Move the piece to an unfinished face", moves));
            Some(Plan { rule: &FREE, turns })
        })
    }

    /// The exchange of a column of the front for one of the top that gains the most.
    fn trade(&self, cube: &Stickers, rule: &'static Rule) -> Option<Plan> {
        let setups = AMOUNTS.into_iter().flat_map(|front| AMOUNTS.map(|top| (front, top)));
        let plans = setups.flat_map(|(front, top)| {
            self.lifts().into_iter().map(move |lift| Plan {
                rule,
                turns: vec![
                    ("Stand the bar upright", turn(F, front)),
                    ("Turn the top to make room for it", turn(U, top)),
                    (
                        "Slide up, turn the top twice, slide back",
                        vec![lift, Move::face(U, 2), lift.inverse()],
                    ),
                ],
            })
        });
        self.best(cube, plans)
    }

    /// A commutator of two parallel slides, which meet in one place once the top is turned.
    fn swap(&self, cube: &Stickers) -> Option<Plan> {
        let lifts = self.lifts();
        let pairs = lifts.iter().flat_map(|&one| lifts.iter().map(move |&other| (one, other)));
        let plans = pairs.filter(|(one, other)| one != other).flat_map(|(one, other)| {
            let plan = move |front, top: Move| Plan {
                rule: &SWAP,
                turns: vec![
                    ("Turn the front to put the piece in line with the gap", turn(F, front)),
                    (
                        "Slide up, turn the top, slide the other layer up, turn back",
                        vec![one, top, other, top.inverse()],
                    ),
                    (
                        "Do the same, sliding down",
                        vec![one.inverse(), top, other.inverse(), top.inverse()],
                    ),
                ],
            };
            AMOUNTS
                .into_iter()
                .flat_map(move |front| [1, -1].map(|by| plan(front, Move::face(U, by))))
        });
        self.best(cube, plans)
    }

    fn best(&self, cube: &Stickers, plans: impl Iterator<Item = Plan>) -> Option<Plan> {
        let rank = self.rank(cube);
        let judged = plans.filter_map(|plan| {
            let moves = plan.moves();
            let reached = self.rank_if_intact(&cube.after(&moves)).filter(|&it| it > rank)?;
            // What a stored bar leaves on the bench is luck, which no rule asks a learner to see.
            let gain = if self.finished == LAST_TWO { reached } else { reached / 8 };
            Some(((Reverse(gain), moves.len()), plan))
        });
        judged.min_by_key(|&(order, _)| order).map(|(_, plan)| plan)
    }
}
