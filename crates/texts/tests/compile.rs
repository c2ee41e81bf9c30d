//! What a translator may write, and what the build says of their mistakes.

use baseball_texts::Catalog;
use baseball_texts::compile::Locales;

const ENGLISH: &str = "
throw = Throw
left = { $count ->
    [one] One try left
   *[other] { $count } tries left
}
# Variables: $name, $rows, $spare?
won = { CAPITAL($name) } won in { $rows }
";

fn compile(tag: &str, text: &str) -> Result<Catalog, String> {
    let locales = Locales::compile(vec![(tag.into(), text.into()), ("en".into(), ENGLISH.into())])?;
    Ok(Catalog::from_bytes(&locales.languages[1].1.to_bytes()?).unwrap())
}

fn fill(catalog: &Catalog, message: usize, values: &[&str]) -> String {
    catalog.fill(message, &values.iter().map(|&value| value.into()).collect::<Vec<_>>())
}

const KOREAN: &str = "
throw = 던지기
left = { $count }번
won = { $rows }{ PARTICLE($rows, \"은\", \"는\") } { $name }
";

#[test]
fn values_go_by_name_in_any_order_and_particles_follow_their_sound() {
    let korean = compile("ko", KOREAN).unwrap();
    assert_eq!(korean.text(0), "던지기");
    assert_eq!(fill(&korean, 2, &["민지", "1", ""]), "1은 민지");
    assert_eq!(fill(&korean, 2, &["{ $rows }", "2", ""]), "2는 { $rows }");
    assert_eq!(fill(&compile("fr", ENGLISH).unwrap(), 2, &["amy", "3", ""]), "Amy won in 3");
}

#[test]
fn plurals_follow_the_rules_of_each_language() {
    let file = "throw = x\nwon = { $name }{ $rows }\nleft = { $count ->\n *[many] many\n [few] few\n [one] one\n [21] exact\n}\n";
    let russian = compile("ru", file).unwrap();
    let forms =
        ["1", "2", "5", "11", "21", "31", "112", "1022", "∞"].map(|count| fill(&russian, 1, &[count]));
    assert_eq!(forms, ["one", "few", "many", "many", "exact", "one", "many", "few", "many"]);
    let german = compile("de", ENGLISH).unwrap();
    assert_eq!(["1", "101"].map(|count| fill(&german, 1, &[count])), ["One try left", "101 tries left"]);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let saved = format!("\u{feff}{}", KOREAN.trim_start().replace('\n', "\r\n"));
    assert_eq!(compile("ko", &saved).unwrap().to_bytes(), compile("ko", KOREAN).unwrap().to_bytes());
}

#[test]
fn each_mistake_fails_the_build_and_is_named() {
    for (old, new, fault) in [
        ("throw = 던지기", "", "ko.ftl: throw is missing"),
        ("throw = 던지기", "throw = 가\nthrow = 나", "ko.ftl: throw is there twice"),
        ("throw = 던지기", "throw = 가\ncatch = 나", "ko.ftl: catch is not a message of the game"),
        ("{ $count }", "{ $cout }", "ko.ftl: left uses $cout, which the game does not give it"),
        ("{ $count }", "{ $strike }", "ko.ftl: left uses $strike, which the game does not give it"),
        ("{ $name }", "", "ko.ftl: won leaves out $name"),
        ("PARTICLE", "JOSA", "ko.ftl: won calls JOSA in a way that the game does not know"),
        ("{ $count }", "{ count }", "ko.ftl: left has braces around something that is not a $variable"),
        ("{ $count }", "{ $count ]", "ko.ftl, line 3: "),
    ] {
        let error = compile("ko", &KOREAN.replace(old, new)).err().unwrap();
        assert!(error.starts_with(fault), "{error}");
    }
}

#[test]
fn the_order_of_two_variables_must_be_stated() {
    let error = Locales::compile(vec![("en".into(), "won = { $name } { $rows }".into())]).err().unwrap();
    assert_eq!(error, "en.ftl: won needs a comment that begins \"Variables:\"");
}
