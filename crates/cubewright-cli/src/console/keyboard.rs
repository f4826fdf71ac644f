//! Where lines come from: a terminal with line editing, or a pipe.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completion;
use crate::batch::Entry;
use crate::output::Failure;
use crate::{input, interrupt};

/// How often a wait on a pipe looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// The most lines that are read ahead from a pipe.
const READ_AHEAD: usize = 16;

pub enum Key {
    Line(Entry<String>),
    Interrupt,
    End,
}

pub enum Keyboard {
    Terminal {
        editor: Box<Editor<Completion, DefaultHistory>>,
        /// The later lines of a text that was pasted whole.
        pasted: VecDeque<String>,
    },
    Pipe(Receiver<Entry<String>>),
}

impl Keyboard {
    pub fn new() -> Result<Keyboard, Failure> {
        // From here on, Ctrl-C leaves the console time to keep its work.
        interrupt::switch();
        if !io::stdin().is_terminal() {
            // The reader is not joined, since it may be waiting for a line that never comes.
            let (mut lines, (sender, receiver)) =
                (input::lines(Path::new("-"))?, mpsc::sync_channel(READ_AHEAD));
            thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
            return Ok(Keyboard::Pipe(receiver));
        }
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        let mut editor = Editor::with_default(config.build()).map_err(failure)?;
        editor.set_helper(Some(Completion::default()));
        Ok(Keyboard::Terminal { editor: Box::new(editor), pasted: VecDeque::new() })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Keyboard::Terminal { .. })
    }

    pub fn read(&mut self, prompt: &str) -> Result<Key, Failure> {
        let (editor, pasted) = match self {
            Keyboard::Terminal { editor, pasted } => (editor, pasted),
            Keyboard::Pipe(lines) => return Ok(receive(lines)),
        };
        if pasted.is_empty() {
            match editor.readline(prompt) {
                Ok(text) => pasted.extend(text.lines().map(str::to_owned)),
                Err(ReadlineError::Interrupted) => return Ok(Key::Interrupt),
                Err(ReadlineError::Eof) => return Ok(Key::End),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    let value = Err(Failure::io("read that line", &error));
                    return Ok(Key::Line(Entry { line: None, value }));
                }
                Err(error) => return Err(failure(error)),
            }
        }
        Ok(Key::Line(Entry { line: None, value: Ok(pasted.pop_front().unwrap_or_default()) }))
    }
}

fn receive(lines: &Receiver<Entry<String>>) -> Key {
    loop {
        match lines.recv_timeout(PATIENCE) {
            _ if interrupt::switch().is_cancelled() => return Key::Interrupt,
            Ok(line) => return Key::Line(line),
            Err(RecvTimeoutError::Disconnected) => return Key::End,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}

fn failure(error: ReadlineError) -> Failure {
    Failure::new("io", format_args!("cannot read from the terminal: {error}"))
}
