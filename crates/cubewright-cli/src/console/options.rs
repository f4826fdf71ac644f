//! `set`, and the commands that are short for it.

use super::commands::split;
use super::files::shown;
use super::guide::Guide;
use super::{Console, Outcome};
use crate::settings::Settings;

impl Console {
    pub(super) fn set(&mut self, arguments: &str) -> Outcome {
        match split(arguments) {
            ("", _) => {
                let entries = self.entries();
                self.screen.table(14, entries);
                self.screen.say(
                    "For example: `set front pink`, `set front #00c0a0`, `set front.letter V`.\n\
                     `set save` keeps the settings for next time, and for every command.",
                );
            }
            (word, "") if word.eq_ignore_ascii_case("save") => {
                let path = shown(&self.settings.save()?);
                self.screen.say(format_args!("Saved the settings, for every command, in {path}"));
            }
            (key, value) => self.change_setting(key, value)?,
        }
        Ok(())
    }

    /// Changes a setting, or with no value just tells it.
    pub(super) fn change_setting(&mut self, key: &str, value: &str) -> Outcome {
        let is_key = |(name, _): &(&str, String)| name.eq_ignore_ascii_case(key);
        let before = self.settings.clone();
        if !(value.is_empty() && self.entries().iter().any(is_key)) {
            self.settings.set(key, value)?;
            if key.eq_ignore_ascii_case("pause") {
                self.pauses = self.settings.pause;
            }
        }
        let has_new_colors = self.settings.scheme != before.scheme;
        if has_new_colors && matches!(self.guide, Some(Guide::Lesson(_))) {
            self.guide = None;
            self.screen.say("The lesson spoke of the old colours; `teach` takes it up again.");
        }
        if has_new_colors || self.settings.view != before.view {
            return self.redraw();
        }
        for (name, value) in self.entries().into_iter().filter(is_key) {
            self.screen.say(format_args!("{name} is {value}."));
        }
        Ok(())
    }

    /// The settings as they act here.
    fn entries(&self) -> Vec<(&'static str, String)> {
        Settings { pause: self.pauses, ..self.settings.clone() }.entries()
    }
}
