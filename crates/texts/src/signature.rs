//! What the English file says of each message: its name, and the variables that the game gives it.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use crate::SCORE_VARIABLES;

/// The start of the comment line that lists a message's variables. `$name?` is one that a language may leave out.
const DECLARATION: &str = "Variables:";

pub struct Signature {
    /// `message`, or `message.attribute`.
    pub name: String,
    /// In the order in which the game gives them.
    pub variables: Vec<String>,
    required: Vec<String>,
    /// It may use [`SCORE_VARIABLES`] too.
    pub is_scored: bool,
}

impl Signature {
    pub fn of(name: &str, comment: &[&str], english: &Pattern<&str>) -> Result<Self, String> {
        let (scored, own): (Vec<&str>, Vec<&str>) =
            variables_in(english).into_iter().partition(|variable| SCORE_VARIABLES.contains(variable));
        let listed: Vec<&str> = match comment.iter().find_map(|line| line.strip_prefix(DECLARATION)) {
            Some(list) => list.split(',').map(|variable| variable.trim().trim_start_matches('$')).collect(),
            None if own.len() > 1 => return Err(format!("needs a comment that begins \"{DECLARATION}\"")),
            None => own,
        };
        let (listed_scored, listed): (Vec<&str>, Vec<&str>) = listed
            .into_iter()
            .partition(|variable| SCORE_VARIABLES.contains(&variable.trim_end_matches('?')));
        Ok(Self {
            name: name.into(),
            variables: listed.iter().map(|variable| variable.trim_end_matches('?').into()).collect(),
            required: listed
                .into_iter()
                .filter(|variable| !variable.ends_with('?'))
                .map(Into::into)
                .collect(),
            is_scored: !scored.is_empty() || !listed_scored.is_empty(),
        })
    }

    /// The place of a variable among the values that the game gives.
    pub fn place_of(&self, variable: &str) -> Result<u8, String> {
        let scored = if self.is_scored { &SCORE_VARIABLES[..] } else { &[] };
        let mut all = self.variables.iter().map(String::as_str).chain(scored.iter().copied());
        let place = all.position(|known| known == variable);
        place.map(|place| place as u8).ok_or(format!("uses ${variable}, which the game does not give it"))
    }

    pub fn check_all_are_used(&self, pattern: &Pattern<&str>) -> Result<(), String> {
        let used = variables_in(pattern);
        match self.required.iter().find(|variable| !used.contains(&variable.as_str())) {
            Some(variable) => Err(format!("leaves out ${variable}")),
            None => Ok(()),
        }
    }
}

fn variables_in<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let mut variables = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                variables.extend(variable_of(inline))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variables.extend(variable_of(selector));
                variables.extend(variants.iter().flat_map(|variant| variables_in(&variant.value)));
            }
        }
    }
    variables.sort_unstable();
    variables.dedup();
    variables
}

/// A variable, by itself or as a function's first argument.
pub fn variable_of<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => variable_of(arguments.positional.first()?),
        _ => None,
    }
}
