//! The game's text in each language, from the Fluent files in `assets/locales`.

use clap::ValueEnum;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "zh-CN")]
    #[value(name = "zh-CN")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn of_system() -> Self {
        Self::best_for(sys_locale::get_locales())
    }

    /// The first of these locales that the game speaks, or else English.
    pub fn best_for(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let spoken = |locale: &str| {
            Self::ALL.into_iter().find(|language| primary(language.tag()) == primary(locale))
        };
        locales.into_iter().find_map(|locale| spoken(locale.as_ref())).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    /// The language's Fluent file.
    pub fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/locales/en.ftl"),
            Self::Chinese => include_str!("../../assets/locales/zh-CN.ftl"),
        }
    }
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
        // Neither language runs right to left, and the font has no glyphs for isolation marks.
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
