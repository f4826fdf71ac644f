//! `teach`, `sheet`, `hint` and `stage`: the tutor beside the learner.

use cubewright::render::TextView;
use cubewright::solve::Limits;
use cubewright::tutor::{First, Lesson, Method};
use cubewright_engine::Given;
use cubewright_engine::jobs::{Teach, TeachOptions, WriteSheet};

use super::coaching::Coaching;
use super::guide::Guide;
use super::{Console, Outcome, refusal};
use crate::lesson_text::sheet;
use crate::output::Failure;
use crate::settings::Settings;
use crate::{draw, store};

/// The learner's choices, which hold from one lesson to the next.
#[derive(Clone, Copy, Default)]
pub struct Teaching {
    method: Method,
    first: First,
}

impl Console {
    /// The choices so far, changed by any that these words name.
    fn choose(&self, choices: &str) -> Result<Teaching, Failure> {
        let mut teaching = self.teaching;
        for word in choices.split_whitespace() {
            match (word.parse(), First::named(word, &self.settings.scheme)) {
                (Ok(method), _) => teaching.method = method,
                (_, Ok(first)) => teaching.first = first,
                (Err(methods), Err(_)) => {
                    let unknown = format!("`{word:.24}` is not a method, a colour or `best`");
                    return Err(refusal(format_args!("{unknown}; {methods}")));
                }
            }
        }
        Ok(teaching)
    }

    pub(super) fn sheet(&mut self, choices: &str) -> Outcome {
        let (size, options) = (self.size(), self.lesson_options(self.choose(choices)?));
        let Settings { scheme, view, .. } = &self.settings;
        let request = WriteSheet { size, scheme: scheme.clone(), options };
        let sheet = store::engine().ask(request, &Limits::new())?;
        self.screen.put(&sheet::text(&sheet, scheme, Some(*view)));
        Ok(())
    }

    pub(super) fn teach(&mut self, choices: &str) -> Outcome {
        let teaching = self.choose(choices)?;
        let lesson = self.lesson(teaching)?;
        self.teaching = teaching;
        self.screen.say(&lesson.summary);
        if lesson.steps.is_empty() {
            return Ok(());
        }
        self.begin_guide(Guide::Lesson(Box::new(Coaching::new(lesson, true))))
    }

    pub(super) fn hint(&mut self) -> Outcome {
        if !matches!(self.guide, Some(Guide::Lesson(_))) {
            let lesson = self.lesson(self.teaching)?;
            if lesson.steps.is_empty() {
                self.screen.say(&lesson.summary);
                return Ok(());
            }
            self.guide = Some(Guide::Lesson(Box::new(Coaching::new(lesson, false))));
        }
        if let Some(Guide::Lesson(coaching)) = &mut self.guide {
            let (hint, step) = coaching.next_hint();
            self.screen.say(hint);
            if let Some(step) = step {
                if step.facelets != *self.history.cube() {
                    self.screen.say("Held that way, the cube looks like this:");
                }
                let Settings { scheme, view, .. } = &self.settings;
                self.screen.put(&draw::net(&step.facelets, scheme, *view, &step.highlighted()));
            }
        }
        Ok(())
    }

    pub(super) fn stage(&mut self) -> Outcome {
        let lesson = self.lesson(self.teaching)?;
        let now = lesson.stages.iter().position(|stage| !stage.done);
        let rows = lesson.stages.iter().enumerate().map(|(index, stage)| match stage.done {
            true => ("done", stage.title),
            false => (if Some(index) == now { "now" } else { "to do" }, stage.title),
        });
        self.screen.say(&lesson.summary);
        self.screen.table(6, rows);
        Ok(())
    }

    fn lesson_options(&self, Teaching { method, first }: Teaching) -> TeachOptions {
        let words = self.settings.view == TextView::Words;
        let options = TeachOptions { method: Some(method), words, ..TeachOptions::default() };
        options.with_first(first, &self.settings.scheme)
    }

    fn lesson(&self, teaching: Teaching) -> Result<Lesson, Failure> {
        let cube = Given::new(self.history.cube().clone(), self.settings.scheme.clone());
        let teach = Teach { cube, options: self.lesson_options(teaching) };
        Ok(store::engine().ask(teach, &Limits::new())?.lesson)
    }
}
