use crate::i18n::FirstTexts;

/// How a solo win compares with par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Single,
    Double,
    Triple,
    HomeRun,
    GrandSlam,
}

impl Hit {
    pub fn of(guesses: usize, par: u8) -> Self {
        match guesses as isize - isize::from(par) {
            ..=-2 => Self::GrandSlam,
            -1 => Self::HomeRun,
            0 => Self::Triple,
            1 => Self::Double,
            2.. => Self::Single,
        }
    }

    pub fn name(self, t: &FirstTexts) -> &'static str {
        match self {
            Self::Single => t.ending.single,
            Self::Double => t.ending.double,
            Self::Triple => t.ending.triple,
            Self::HomeRun => t.ending.home_run,
            Self::GrandSlam => t.ending.grand_slam,
        }
    }
}
