//! Eight entries of the table in one byte.
//!
//! Eight codes of two bits could take 65,536 values, but they hold under ten bits of information: a
//! few codes are much the commonest, and neighbours are alike. So a byte names one of 256 *words*, and
//! a group of eight entries is stored as the best word that overstates none of them. That is a lower
//! bound still, and nearly as good a one as a table of twice the size would give.

use std::array;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The entries that share a byte.
pub(super) const GROUP: usize = 8;

/// What a search loses by an entry that is within the base, one more and two more. The ratio is that
/// of the lookups which each brings on.
const LOSSES: [u32; 3] = [2, 5, 2];

/// Words are chosen among so many of the commonest groups.
const CANDIDATES: usize = 6000;

/// The codes of eight entries. Byte `n` has a bit for each entry whose code is at most `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Group(u32);

impl Group {
    /// How many there are.
    pub(super) const COUNT: usize = 1 << (2 * GROUP);

    /// The group in which every code is 0, and so overstates nothing.
    const LOWEST: Group = Group(0xff_ffff);

    /// Each entry gets the first code that marks it, or else 3.
    #[inline(always)]
    pub(super) fn new([zero, one, two]: [u8; 3]) -> Group {
        Group(u32::from_le_bytes([zero, zero | one, zero | one | two, 0]))
    }

    /// Its number, below [`Self::COUNT`].
    #[inline(always)]
    pub(super) fn number(self) -> usize {
        let [zero, one, two, _] = self.0.to_le_bytes();
        u16::from_le_bytes([zero ^ one ^ two, one]).into()
    }

    fn from_number(number: usize) -> Group {
        let [even, one] = (number as u16).to_le_bytes();
        Group::new([even & one, one, even])
    }

    pub(super) fn codes(self) -> [u8; GROUP] {
        array::from_fn(|entry| 3 - (self.0 >> entry & 0x01_0101).count_ones() as u8)
    }

    fn may_stand_for(self, other: Group) -> bool {
        other.0 & !self.0 == 0
    }

    fn loss(self) -> u32 {
        LOSSES.iter().zip(self.0.to_le_bytes()).map(|(loss, it)| loss * it.count_ones()).sum()
    }
}

/// For each byte, the codes of its eight entries.
pub(super) type Codebook = [[u8; GROUP]; 256];

/// The codebook of a table in the first version of the format, which did not store one. It kept one
/// flip fewer, at two bits an entry, so each of its codes is a bound for two of today's entries.
pub(super) fn first_version() -> Codebook {
    array::from_fn(|byte| array::from_fn(|entry| (byte >> (entry / 2 * 2) & 3) as u8))
}

/// The words of a table that is being built.
pub(super) struct Encoder {
    pub(super) codebook: Codebook,
    /// By the number of a group.
    bytes: Box<[u8; Group::COUNT]>,
}

impl Encoder {
    /// `counts` says how often each group comes in a sample of the table, by its number.
    pub(super) fn new(counts: &[u64]) -> Encoder {
        let mut words = choose_words(counts);
        words.sort_by_key(|word| (word.loss(), word.0));
        let best = |number| {
            let fits = |word: &Group| word.may_stand_for(Group::from_number(number));
            words.iter().position(fits).expect("the lowest group stands for any") as u8
        };
        let bytes: Vec<u8> = (0..Group::COUNT).map(best).collect();
        Encoder {
            codebook: array::from_fn(|byte| words.get(byte).unwrap_or(&Group::LOWEST).codes()),
            bytes: bytes.try_into().expect("there is a byte for each group"),
        }
    }

    #[inline(always)]
    pub(super) fn byte(&self, group: Group) -> u8 {
        self.bytes[group.number()]
    }
}

/// Takes, one after another, the word that saves most on the sample.
fn choose_words(counts: &[u64]) -> Vec<Group> {
    let seen = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
    let mut sample: Vec<_> = seen.map(|(it, &count)| (Group::from_number(it), count)).collect();
    sample.sort_by_key(|&(group, count)| (Reverse(count), group.0));
    let served_by = |&(word, _): &(Group, u64)| -> Vec<u16> {
        let served = sample.iter().enumerate().filter(|(_, it)| word.may_stand_for(it.0));
        served.map(|(place, _)| place as u16).collect()
    };
    let served: Vec<Vec<u16>> = sample.iter().take(CANDIDATES).map(served_by).collect();

    let mut words = vec![Group::LOWEST];
    let mut losses = vec![Group::LOWEST.loss(); sample.len()];
    // A saving only shrinks as words are added, so it is worked out again only when it comes on top.
    let mut savings: BinaryHeap<_> = (0..served.len()).map(|it| (u64::MAX, it)).collect();
    while words.len() < 256
        && let Some((promised, candidate)) = savings.pop()
    {
        let (word, places) = (sample[candidate].0, served[candidate].iter().map(|&it| it.into()));
        let loss = word.loss();
        let saved = |place: usize| sample[place].1 * u64::from(losses[place].saturating_sub(loss));
        let saving = places.clone().map(saved).sum();
        if saving < promised {
            savings.push((saving, candidate));
        } else {
            places.for_each(|place| losses[place] = losses[place].min(loss));
            words.push(word);
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(encoder: &Encoder, number: usize) -> [u8; GROUP] {
        encoder.codebook[usize::from(encoder.byte(Group::from_number(number)))]
    }

    #[test]
    fn a_group_has_the_codes_that_made_it_and_a_number_of_its_own() {
        let group = Group::new([0b0000_0011, 0b0000_0110, 0b1000_1101]);
        assert_eq!(group.codes(), [0, 0, 1, 2, 3, 3, 3, 2]);
        assert!((0..Group::COUNT).all(|number| Group::from_number(number).number() == number));
    }

    #[test]
    fn no_code_is_ever_raised_and_the_commonest_groups_lose_nothing() {
        let common = [0, 5, 0x1234, 0xf00f];
        let mut counts: Vec<u64> = (0..Group::COUNT).map(|it| u64::from(it % 97 == 0)).collect();
        common.iter().for_each(|&number| counts[number] = 10_000);
        let encoder = Encoder::new(&counts);
        for number in 0..Group::COUNT {
            let (stored, exact) = (stored(&encoder, number), Group::from_number(number).codes());
            assert!(stored.iter().zip(&exact).all(|(stored, exact)| stored <= exact));
            assert!(stored == exact || !common.contains(&number));
        }
    }
}
