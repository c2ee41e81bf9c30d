//! Turns the list of modes into the three enums that the rest of the app works with.

macro_rules! modes {
    ($($mode:ident),* $(,)?) => {
        pub use list::{Address, Command, Play};

        mod list {
            use std::{fmt, str::FromStr};

            use baseball_rules::Rules;
            use baseball_solver::protocol::Question;
            use serde_json::Value;

            use super::{$($mode,)* Deal, Mode, Move, Offer, Setup, Shelf};
            use crate::{
                i18n::Texts,
                message::{Key, Notice},
                present::{BoardScene, Scene},
                route::{Route, RouteError},
                store::{Board, Record, decode},
                table::Table,
                view::{BoardView, PageView, Title},
                world::World,
            };

            /// The route of a game, in any mode.
            #[derive(Clone, Debug, PartialEq)]
            pub enum Address {
                $($mode($mode),)*
            }

            /// A game, in any mode.
            #[derive(Clone, Debug, PartialEq)]
            pub enum Play {
                $($mode($mode, <$mode as Mode>::State),)*
            }

            /// A message from one mode's own controls.
            #[derive(Clone, Debug, PartialEq)]
            pub enum Command {
                $($mode(<$mode as Mode>::Command),)*
            }

            $(impl From<$mode> for Route {
                fn from(mode: $mode) -> Self {
                    Self::Game(Address::$mode(mode))
                }
            })*

            impl FromStr for Address {
                type Err = RouteError;

                fn from_str(path: &str) -> Result<Self, RouteError> {
                    $(if let Some(parsed) = $mode::parse(path) {
                        return parsed.map(Self::$mode);
                    })*
                    Err(RouteError::Unknown)
                }
            }

            impl fmt::Display for Address {
                fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                    match self { $(Self::$mode(mode) => mode.fmt(f),)* }
                }
            }

            impl Address {
                pub fn offers(scene: &Scene) -> Vec<Offer> {
                    [$($mode::offers(scene),)*].into_iter().flatten().collect()
                }

                /// Each shelf once, though modes may share one.
                pub fn shelves() -> Vec<Shelf> {
                    let mut shelves: Vec<Shelf> = [$($mode::SHELF,)*].into_iter().flatten().collect();
                    shelves.dedup_by(|one, other| one.kind == other.kind);
                    shelves
                }

                /// Its path without the rules, if it takes any.
                pub fn stem(&self) -> Option<String> {
                    let path = self.with_rules(self.setup().rules?)?.to_string();
                    Some(path.rsplit_once('/')?.0.to_owned())
                }

                pub fn shelf(&self) -> Option<Shelf> {
                    match self { $(Self::$mode(_) => $mode::SHELF,)* }
                }

                pub fn title(&self, t: &Texts) -> Title {
                    match self { $(Self::$mode(mode) => mode.title(t),)* }
                }

                pub fn setup(&self) -> Setup {
                    match self { $(Self::$mode(mode) => mode.setup(),)* }
                }

                pub fn with_rules(&self, rules: Rules) -> Option<Self> {
                    match self { $(Self::$mode(mode) => mode.with_rules(rules).map(Self::$mode),)* }
                }

                pub fn arrive(&self, world: &mut World) {
                    match self { $(Self::$mode(mode) => mode.arrive(world),)* }
                }

                pub fn resolve(&self, world: &World) -> Route {
                    match self { $(Self::$mode(mode) => mode.resolve(world),)* }
                }

                pub fn page(&self, scene: &Scene) -> Option<PageView> {
                    match self { $(Self::$mode(mode) => mode.page(scene),)* }
                }

                pub fn deal(
                    &self,
                    previous: Option<&Play>,
                    record: Option<&Record>,
                    world: &mut World,
                ) -> Result<Option<Play>, Notice> {
                    match self {
                        $(Self::$mode(mode) => {
                            let previous = if let Some(Play::$mode(_, state)) = previous { Some(state) } else { None };
                            let state = mode.deal(Deal { previous, record }, world)?;
                            Ok(state.map(|state| Play::$mode(mode.clone(), state)))
                        })*
                    }
                }

                /// `None` if the stored state is not a legal game of this route.
                pub fn restore(&self, stored: &Value) -> Option<Play> {
                    match self {
                        $(Self::$mode(mode) => {
                            let state = decode(stored).ok().filter(|state| mode.accepts(state))?;
                            Some(Play::$mode(mode.clone(), state))
                        })*
                    }
                }
            }

            impl Play {
                pub fn address(&self) -> Address {
                    match self { $(Self::$mode(mode, _) => Address::$mode(mode.clone()),)* }
                }

                pub fn to_store(&self) -> Value {
                    match self { $(Self::$mode(_, state) => serde_json::to_value(state).unwrap_or_default(),)* }
                }

                pub fn table(&self, world: &World) -> Option<Table> {
                    match self { $(Self::$mode(mode, state) => mode.table(state, world),)* }
                }

                pub fn make(&mut self, the_move: Move, table: &Table, world: &mut World) -> Result<(), Notice> {
                    match self { $(Self::$mode(mode, state) => mode.make(state, the_move, table, world),)* }
                }

                pub fn press(&mut self, key: Key, table: &Table, world: &World) -> Result<(), Notice> {
                    match self { $(Self::$mode(mode, state) => mode.press(state, key, table, world),)* }
                }

                /// A command from a screen that has since been left does nothing.
                #[allow(unreachable_code, reason = "most modes have no commands")]
                pub fn obey(&mut self, command: Command, board: &mut Board, world: &mut World) -> Result<(), Notice> {
                    match (self, command) {
                        $((Self::$mode(mode, state), Command::$mode(command)) => mode.obey(state, command, board, world),)*
                        _ => Ok(()),
                    }
                }

                pub fn question(&self, board: &Board, world: &World) -> Option<Question> {
                    match self { $(Self::$mode(mode, state) => mode.question(state, board, world),)* }
                }

                pub fn advance(&mut self, board: &mut Board, world: &mut World) {
                    match self { $(Self::$mode(mode, state) => mode.advance(state, board, world),)* }
                }

                pub fn dress(&self, scene: &BoardScene, view: &mut BoardView) {
                    match self { $(Self::$mode(mode, state) => mode.dress(state, scene, view),)* }
                }
            }
        }
    };
}

pub(super) use modes;
