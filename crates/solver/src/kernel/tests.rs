use baseball_rules::{Rules, Score};

use super::portable::Portable;
use super::*;
use crate::class;
use crate::columns::Columns;

const LANES: usize = 2 * STRIDE;

fn random_lanes(random: &mut fastrand::Rng, below: usize) -> Vec<Lane> {
    (0..LANES).map(|_| std::array::from_fn(|_| random.usize(..below) as u8)).collect()
}

fn cell_sizes(rows: &[&[Lane]], guess: usize) -> [usize; 32] {
    let mut sizes = [0; 32];
    for row in rows {
        sizes[usize::from(row.as_flattened()[guess])] += 1;
    }
    sizes
}

#[test]
fn classes_match_the_judge() {
    let mut random = fastrand::Rng::with_seed(1);
    for rules in ["rookie", "classic", "4of1-6.repeats", "5of0-9", "6of0-9.repeats"] {
        let rules: Rules = rules.parse().unwrap();
        let codes: Vec<_> = (0..300).map(|_| rules.secret_at(random.u32(..))).collect();
        let columns = Columns::new(&codes);
        for &code in &codes {
            let plain: Vec<_> =
                codes.iter().map(|&other| class::of(Score::judge(code, other)) as u8).collect();
            let [mut fast, mut portable] = [0, 1].map(|_| vec![[0; WIDTH]; columns.lanes()]);
            classify(columns.blocks(), code, &mut fast);
            loops::classify::<Portable>(columns.blocks(), code, &mut portable);
            assert_eq!(fast.as_flattened()[..codes.len()], plain);
            assert_eq!(fast, portable);
        }
    }
}

#[test]
fn cell_counts_match_plain_counting() {
    let mut random = fastrand::Rng::with_seed(2);
    for (row_count, class_count) in [(1, 10), (7, 15), (40, 21), (30, 28), (255, 10), (400, 15)] {
        let table: Vec<_> = (0..row_count).map(|_| random_lanes(&mut random, class_count)).collect();
        let rows: Vec<_> = table.iter().map(Vec::as_slice).collect();
        let [mut fast, mut portable] = [0, 1].map(|_| vec![[0; WIDTH]; LANES]);

        count_distinct(&rows, class_count, &mut fast);
        loops::count_distinct::<Portable>(&rows, class_count, &mut portable);
        let distinct = |guess| cell_sizes(&rows, guess).iter().filter(|&&size| size > 0).count();
        assert!(
            fast.as_flattened().iter().map(|&count| usize::from(count)).eq((0..LANES * WIDTH).map(distinct))
        );
        assert_eq!(fast, portable);

        add_overflow(&rows, class_count, 2, &mut fast);
        loops::add_overflow::<Portable>(&rows, class_count, 2, &mut portable);
        for (guess, &sum) in fast.as_flattened().iter().enumerate() {
            let sizes = cell_sizes(&rows[..row_count.min(255)], guess);
            let overflow: usize = sizes.iter().map(|size| size.saturating_sub(2)).sum();
            assert_eq!(usize::from(sum), (distinct(guess) + overflow).min(255));
        }
        assert_eq!(fast, portable);
    }
}

#[test]
fn scans_match_plain_loops() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let lanes = random_lanes(&mut random, 256);
        let bytes = lanes.as_flattened();
        let low = random.u8(..);
        let high = random.u8(low..);
        let plain: Vec<_> =
            (0..bytes.len() as u32).filter(|&at| (low..=high).contains(&bytes[at as usize])).collect();
        assert_eq!(select(&lanes, low, high), plain);
        assert_eq!(loops::select::<Portable>(&lanes, low, high), plain);
        assert_eq!(Some(&least(&lanes)), bytes.iter().min());
        assert_eq!(loops::least::<Portable>(&lanes), least(&lanes));

        let mut subtracted = lanes.clone();
        subtract_from(high, &mut subtracted);
        assert!(
            subtracted.as_flattened().iter().copied().eq(bytes.iter().map(|&byte| high.saturating_sub(byte)))
        );
    }
}
