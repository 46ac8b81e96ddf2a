//! The game's text in each language, from the Fluent files in `assets/locales`.

use std::{fmt, sync::LazyLock};

use clap::{ValueEnum, builder::PossibleValue};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Each language's tag and Fluent file, which is named after the tag. The first is the default.
///
/// To add a language, add its file and a line here. Run `assets/build` if it needs new glyphs.
static LANGUAGES: &[(&str, &str)] = &[
    ("en", include_str!("../../assets/locales/en.ftl")),
    ("zh-CN", include_str!("../../assets/locales/zh-CN.ftl")),
];

/// A language that the game speaks. The default is English. It is stored and typed as its tag.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language {
    index: u8,
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(|index| Self { index })
    }

    /// The language with exactly this tag. [`Self::best_for`] also takes other regions.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    pub fn of_system() -> Self {
        Self::best_for(sys_locale::get_locales())
    }

    /// The first of these locales that the game speaks, or else English.
    pub fn best_for(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let spoken =
            |locale: &str| Self::all().find(|language| primary(language.tag()) == primary(locale));
        locales.into_iter().find_map(|locale| spoken(locale.as_ref())).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        let (tag, _) = LANGUAGES[usize::from(self.index)];
        tag
    }

    /// The language's Fluent file.
    pub fn source(self) -> &'static str {
        let (_, source) = LANGUAGES[usize::from(self.index)];
        source
    }

    /// What the language calls itself. This parses its file, so it is not for every frame.
    pub fn name(self) -> String {
        Translator::new(self).get("language-name")
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static TAGS: LazyLock<Vec<&str>> =
            LazyLock::new(|| Language::all().map(Language::tag).collect());
        let tag = String::deserialize(deserializer)?;
        Self::from_tag(&tag).ok_or_else(|| de::Error::unknown_variant(&tag, &TAGS))
    }
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| Language::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.tag()))
    }
}

/// Whether the font is sure to have this character. `assets/build` cuts it down to these.
pub fn can_draw(character: char) -> bool {
    let is_drawn_with = |line: &str| !line.starts_with("page-") && line.contains(character);
    matches!(character, ' '..='~' | '０'..='９')
        || (!character.is_control()
            && LANGUAGES.iter().any(|(_, file)| file.lines().any(is_drawn_with)))
}

pub struct Translator {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        let resource = FluentResource::try_new(language.source().into())
            .expect("the tests parse every Fluent file");
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // No language here runs right to left, and the font has no glyphs for isolation marks.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, [])
    }

    pub fn with<const N: usize>(&self, key: &str, args: [(&str, FluentValue); N]) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let args = FluentArgs::from_iter(args);
        let text = pattern.map(|text| self.bundle.format_pattern(text, Some(&args), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "cannot translate {key}: {errors:?}");
        text.map_or_else(|| key.into(), Into::into)
    }
}
