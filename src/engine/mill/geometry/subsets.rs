//! The sets of a given size, in rising order of their bits, and each set's rank in that order.

use crate::rules::mill::Points;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n`.
static CHOOSE: [[u32; 32]; 25] = {
    let mut choose = [[0; 32]; 25];
    choose[0] = [1; 32];
    let mut entry = 32;
    while entry < 25 * 32 {
        let (k, n) = (entry / 32, entry % 32);
        if n > 0 {
            choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
        }
        entry += 1;
    }
    choose
};

/// The number of ways to choose `size` of `points`.
pub fn binomial(points: u8, size: u8) -> usize {
    CHOOSE[usize::from(size)][usize::from(points)] as usize
}

/// All sets of `size` out of the lowest `points` bits, in rising order.
pub fn subsets(points: u8, size: u8) -> impl Iterator<Item = u32> {
    // Gosper's hack: the next larger number with as many bits set.
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> points == 0)
}

/// For each bit, how many bits below it are not in `taken`: its place among the free points.
pub fn free_places(taken: u32) -> [u8; 24] {
    std::array::from_fn(|bit| (!taken & ((1 << bit) - 1)).count_ones() as u8)
}

/// The rank of `set` among the sets of free points, whose [`free_places`] are `places`.
#[inline]
pub fn rank(set: u32, places: &[u8; 24]) -> usize {
    let places = Points(set).map(|point| usize::from(places[point.index()]));
    places.zip(&CHOOSE[1..]).map(|(place, choose)| choose[place % 32] as usize).sum()
}

/// Finds a set's rank with two look-ups, for the solvers' inner loops.
pub struct Ranks {
    /// By a set's upper twelve bits, the rank of the first set that has them.
    upper: [u32; 4096],
    /// By its lower twelve bits, how many sets later it comes.
    lower: [u16; 4096],
}

impl Ranks {
    #[inline(always)]
    pub fn of(&self, set: u32) -> usize {
        let set = set as usize;
        self.upper[(set >> 12) % 4096] as usize + usize::from(self.lower[set % 4096])
    }
}

/// The list of [`subsets`], and the way back from a set to its rank.
pub struct Subsets {
    pub sets: Vec<u32>,
    pub ranks: Box<Ranks>,
}

impl Subsets {
    pub fn new(points: u8, size: u8) -> Subsets {
        let sets: Vec<u32> = subsets(points, size).collect();
        let mut ranks = Box::new(Ranks { upper: [u32::MAX; 4096], lower: [0; 4096] });
        for (rank, &set) in (0..).zip(&sets) {
            let first = &mut ranks.upper[set as usize >> 12];
            *first = rank.min(*first);
            ranks.lower[set as usize % 4096] = (rank - *first) as u16;
        }
        Subsets { sets, ranks }
    }

    #[inline(always)]
    pub fn rank(&self, set: u32) -> usize {
        self.ranks.of(set)
    }
}
