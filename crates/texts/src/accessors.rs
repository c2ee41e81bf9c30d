//! Writes the Rust by which the app reaches its messages. The compiler then finds a call with the wrong values, and a
//! message that nothing calls for.
//!
//! | in the Fluent file | method of `Texts` |
//! | --- | --- |
//! | `board-throw` | `board_throw() -> &str` |
//! | `board-goal`, with `$length` | `board_goal(length) -> String` |
//! | `score-means`, with `$strike` | `score_means(scoring) -> String` |
//! | `weekday-1`, `weekday-2` and so on | `weekday()`, an array of them all |
//! | `batter-ace`, with attributes | `batter_ace() -> Batter`, a struct of them all |

use std::collections::BTreeMap;

use crate::compile::Locales;
use crate::signature::Signature;

/// Only the page's own scripts and the build read these.
const NOT_FOR_THE_APP: [&str; 2] = ["page.", "language-name"];

impl Locales {
    pub fn accessors(&self) -> String {
        let mut families = BTreeMap::<&str, Vec<(usize, &Signature)>>::new();
        for (place, signature) in self.signatures.iter().enumerate() {
            if !NOT_FOR_THE_APP.iter().any(|prefix| signature.name.starts_with(prefix)) {
                families.entry(family_of(&signature.name)).or_default().push((place, signature));
            }
        }
        let mut structs = BTreeMap::new();
        let methods: String =
            families.iter().map(|(name, members)| method(name, members, &mut structs)).collect();
        format!("{}impl Texts {{\n{methods}}}\n", structs.into_values().collect::<String>())
    }
}

/// The name without its attribute, or without the number at its end.
fn family_of(name: &str) -> &str {
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
    name.split_once('.').or(numbered).map_or(name, |(family, _)| family)
}

fn method(family: &str, members: &[(usize, &Signature)], structs: &mut BTreeMap<String, String>) -> String {
    let (_, first) = members[0];
    let is_scored = members.iter().any(|(_, signature)| signature.is_scored);
    let variables: Vec<String> = first.variables.iter().map(|variable| identifier(variable)).collect();
    let values: String = variables.iter().map(|variable| format!("&{variable}, ")).collect();
    let call = |(place, _): &(usize, &Signature)| match (is_scored, variables.is_empty()) {
        (true, _) => format!("self.fill_scored({place}, scoring, &[{values}])"),
        (false, false) => format!("self.fill({place}, &[{values}])"),
        (false, true) => format!("self.text({place})"),
    };
    let text = if is_scored || !variables.is_empty() { "String" } else { "&'static str" };
    let (result, body) = if first.name == family {
        (text.to_owned(), call(&members[0]))
    } else if first.name.contains('.') {
        let kind = family.split('-').next().unwrap_or(family);
        let name = kind[..1].to_uppercase() + &kind[1..];
        let field = |(_, signature): &(usize, &Signature)| identifier(&signature.name[family.len() + 1..]);
        let types: String = members.iter().map(|member| format!("pub {}: {text}, ", field(member))).collect();
        structs.insert(
            name.clone(),
            format!("#[derive(Clone, Copy, PartialEq)] pub(crate) struct {name} {{ {types}}}\n"),
        );
        let fields: String =
            members.iter().map(|member| format!("{}: {}, ", field(member), call(member))).collect();
        (name.clone(), format!("{name} {{ {fields}}}"))
    } else {
        let calls: Vec<String> = members.iter().map(call).collect();
        (format!("[{text}; {}]", members.len()), format!("[{}]", calls.join(", ")))
    };
    let scoring = if is_scored { ", scoring: Scoring" } else { "" };
    let parameters: String = variables.iter().map(|variable| format!(", {variable}: impl Display")).collect();
    format!("    pub(crate) fn {}(&self{scoring}{parameters}) -> {result} {{ {body} }}\n", identifier(family))
}

fn identifier(name: &str) -> String {
    name.replace('-', "_")
}
