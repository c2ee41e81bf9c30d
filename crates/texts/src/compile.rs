//! Reads the Fluent files, checks each against the English one, and compiles it.

use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalog::{Catalog, Key, PLURAL_COUNTS, Piece};
use crate::signature::{Signature, variable_of};

/// The language that says which messages there are.
pub const REFERENCE: &str = "en";

const PLURAL_CATEGORIES: [(&str, PluralCategory); 6] = [
    ("zero", PluralCategory::ZERO),
    ("one", PluralCategory::ONE),
    ("two", PluralCategory::TWO),
    ("few", PluralCategory::FEW),
    ("many", PluralCategory::MANY),
    ("other", PluralCategory::OTHER),
];

pub struct Locales {
    pub(crate) signatures: Vec<Signature>,
    /// Each with its BCP 47 tag. The first is the [`REFERENCE`].
    pub languages: Vec<(String, Catalog)>,
}

/// A message's value, or one of its attributes.
struct Source<'a> {
    name: String,
    comment: Vec<&'a str>,
    pattern: Pattern<&'a str>,
}

impl Locales {
    pub fn read(folder: &Path) -> Result<Self, String> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?.flatten()
        {
            if let Some(tag) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
                let text = fs::read_to_string(entry.path()).map_err(|error| format!("{tag}.ftl: {error}"))?;
                files.push((tag.to_owned(), text));
            }
        }
        Self::compile(files)
    }

    /// Takes each language's tag and file. The error has a line for every fault of the first file that has any.
    pub fn compile(mut files: Vec<(String, String)>) -> Result<Self, String> {
        files.sort_by_key(|(tag, _)| (tag != REFERENCE, tag.clone()));
        let (_, english) = files.first().ok_or("there is no language")?;
        let signature = |Source { name, comment, pattern }: &Source| {
            Signature::of(name, comment, pattern).map_err(|fault| format!("{REFERENCE}.ftl: {name} {fault}"))
        };
        let signatures = parse(REFERENCE, english)?.iter().map(signature).collect::<Result<Vec<_>, _>>()?;
        let language = |(tag, text): &(String, String)| Ok((tag.clone(), catalog(tag, text, &signatures)?));
        let languages = files.iter().map(language).collect::<Result<_, String>>()?;
        Ok(Self { signatures, languages })
    }

    /// The messages with no variables whose names begin with `prefix`, by the rest of their names.
    pub fn texts_under<'a>(&'a self, prefix: &str, catalog: &'a Catalog) -> Vec<(&'a str, &'a str)> {
        let named = self.signatures.iter().enumerate();
        named.filter_map(|(place, one)| Some((one.name.strip_prefix(prefix)?, catalog.text(place)))).collect()
    }

    /// A message with no variables.
    pub fn text<'a>(&self, name: &str, catalog: &'a Catalog) -> Result<&'a str, String> {
        let place = self.signatures.iter().position(|signature| signature.name == name);
        place.map(|place| catalog.text(place)).ok_or(format!("{REFERENCE}.ftl: {name} is missing"))
    }
}

impl Catalog {
    pub fn to_bytes(&self) -> Result<Vec<u8>, String> {
        postcard::to_allocvec(self).map_err(|error| error.to_string())
    }
}

fn parse<'a>(tag: &str, text: &'a str) -> Result<Vec<Source<'a>>, String> {
    // Windows editors begin a file with a byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    let resource = parser::parse(text).map_err(|(_, errors)| {
        let line_of = |place: usize| 1 + text.bytes().take(place).filter(|&byte| byte == b'\n').count();
        let lines =
            errors.iter().map(|error| format!("{tag}.ftl, line {}: {error}", line_of(error.pos.start)));
        lines.collect::<Vec<_>>().join("\n")
    })?;
    let mut sources = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, comment) = (message.id.name, message.comment.map(|comment| comment.content));
        let comment = comment.unwrap_or_default();
        sources.extend(message.value.map(|pattern| Source { name: id.into(), comment, pattern }));
        sources.extend(message.attributes.into_iter().map(|attribute| Source {
            name: format!("{id}.{}", attribute.id.name),
            comment: Vec::new(),
            pattern: attribute.value,
        }));
    }
    Ok(sources)
}

fn catalog(tag: &str, text: &str, signatures: &[Signature]) -> Result<Catalog, String> {
    let (sources, mut faults, mut messages) = (parse(tag, text)?, Vec::new(), Vec::new());
    for signature in signatures {
        let compiled =
            match sources.iter().filter(|source| source.name == signature.name).collect::<Vec<_>>()[..] {
                [] => Err("is missing".into()),
                [Source { pattern, .. }] => pieces(pattern, signature)
                    .and_then(|pieces| signature.check_all_are_used(pattern).and(Ok(pieces))),
                _ => Err("is there twice".into()),
            };
        match compiled {
            Ok(pieces) => messages.push(pieces),
            Err(fault) => faults.push(format!("{tag}.ftl: {} {fault}", signature.name)),
        }
    }
    let unknown = sources.iter().filter(|source| signatures.iter().all(|known| known.name != source.name));
    faults.extend(unknown.map(|source| format!("{tag}.ftl: {} is not a message of the game", source.name)));
    if faults.is_empty() { Ok(Catalog { plurals: plurals(tag)?, messages }) } else { Err(faults.join("\n")) }
}

fn plurals(tag: &str) -> Result<Vec<u8>, String> {
    let language: LanguageIdentifier = tag.parse().map_err(|_| format!("{tag} is not a language tag"))?;
    let rules = PluralRules::create(
        LanguageIdentifier::from_parts(language.language, None, None, &[]),
        PluralRuleType::CARDINAL,
    )
    .map_err(|error| format!("{tag}: {error}"))?;
    let category = |count: u64| {
        let category = rules.select(count as usize)?;
        Ok(PLURAL_CATEGORIES.iter().take_while(|(_, known)| *known != category).count() as u8)
    };
    (0..PLURAL_COUNTS).map(category).collect()
}

fn pieces(pattern: &Pattern<&str>, signature: &Signature) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    for element in &pattern.elements {
        let piece = match element {
            PatternElement::TextElement { value } => Piece::Text((*value).into()),
            PatternElement::Placeable { expression: Expression::Inline(expression) } => {
                inline(expression, signature)?
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                select(selector, variants, signature)?
            }
        };
        match (pieces.last_mut(), piece) {
            (Some(Piece::Text(before)), Piece::Text(text)) => before.push_str(&text),
            (_, piece) => pieces.push(piece),
        }
    }
    Ok(pieces)
}

fn place_of(expression: &InlineExpression<&str>, signature: &Signature) -> Result<u8, String> {
    signature.place_of(variable_of(expression).ok_or("has braces around something that is not a $variable")?)
}

fn inline(expression: &InlineExpression<&str>, signature: &Signature) -> Result<Piece, String> {
    use InlineExpression::{FunctionReference, StringLiteral};
    let unescaped = |literal: &str| unescape_unicode_to_string(literal).into_owned();
    Ok(match expression {
        StringLiteral { value } => Piece::Text(unescaped(value)),
        FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
            ("CAPITAL", [value]) => Piece::Capitalised(place_of(value, signature)?),
            ("PARTICLE", [value, StringLiteral { value: first }, StringLiteral { value: second }]) => {
                Piece::Particle(
                    place_of(value, signature)?,
                    [first, second].map(|particle| unescaped(particle)),
                )
            }
            (name, _) => return Err(format!("calls {name} in a way that the game does not know")),
        },
        variable => Piece::Value(place_of(variable, signature)?),
    })
}

fn select(
    selector: &InlineExpression<&str>,
    variants: &[Variant<&str>],
    signature: &Signature,
) -> Result<Piece, String> {
    let variant = |variant: &Variant<&str>| {
        let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = variant.key;
        let key = match PLURAL_CATEGORIES.iter().position(|&(category, _)| category == name) {
            _ if variant.default => Key::Default,
            Some(category) => Key::Plural(category as u8),
            None => Key::Exact(name.into()),
        };
        Ok((key, pieces(&variant.value, signature)?))
    };
    let mut variants = variants.iter().map(variant).collect::<Result<Vec<_>, String>>()?;
    variants.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(Piece::Select(place_of(selector, signature)?, variants))
}
