//! `cubewright show`.

use std::path::{Path, PathBuf};

use cubewright::cube::{Size, Stickers};
use cubewright::patterns;
use cubewright::read::Layout;
use cubewright::render::{Picture, TextView, View};
use cubewright::scheme::Scheme;
use serde::Serialize;

use crate::batch::{self, Batch, Entry};
use crate::input::{CubeArgs, Typed};
use crate::output::{Answer, Failure, Format, Status, printable};
use crate::{draw, settings};

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    cube: CubeArgs,

    /// Show a named pattern instead, such as superflip
    #[arg(long, value_name = "NAME", conflicts_with_all = ["input", "moves", "state", "file"])]
    pattern: Option<String>,

    /// Print the facelet string, and no drawing
    #[arg(long, conflicts_with = "Drawing")]
    facelets: bool,

    #[command(flatten)]
    drawing: Drawing,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Drawing")]
struct Drawing {
    /// How to draw the cube [default: net]
    #[arg(long)]
    view: Option<ViewName>,

    /// Write a .svg or .png file; {} in its name stands for the line in a batch, and - prints SVG
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The width of a PNG
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=4096))]
    width: Option<u32>,

    /// Use western, japanese or color-blind colours, whatever the settings say
    #[arg(long, value_name = "NAME")]
    scheme: Option<Scheme>,

    /// Mark stickers, counted from 0 in the facelet string, such as 8,9,20
    #[arg(long, value_name = "STICKERS", value_delimiter = ',')]
    highlight: Vec<usize>,

    /// Hide the colours of these stickers
    #[arg(long, alias = "grey", value_name = "STICKERS", value_delimiter = ',')]
    gray: Vec<usize>,

    /// Hide every colour but the last layer's, as OLL diagrams do
    #[arg(long)]
    oll: bool,

    /// Point each piece of the last-layer view to its place, as PLL diagrams do
    #[arg(long)]
    arrows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum ViewName {
    /// The six faces unfolded
    Net,
    /// The net, with the other colours of each sticker's piece (terminal)
    Detailed,
    /// Sentences, for a screen reader (terminal)
    Words,
    /// From the front corner, with the hidden faces beside it (file)
    #[value(name = "3d")]
    Corner,
    /// The top layer from above, as on algorithm sheets (file)
    LastLayer,
}

const EXAMPLES: &str = "\
Examples:
  cubewright show \"R U R' U'\"
  cubewright show --pattern anaconda --view 3d -o anaconda.png
  cubewright show \"z2 (R U R' U R U2 R')'\" --view last-layer --oll -o sune.svg";

/// What is made of each cube.
#[derive(Debug)]
enum Product {
    Facelets,
    Text(TextView),
    Svg(View),
    SvgFile(View, PathBuf),
    PngFile(View, PathBuf),
}

#[derive(Debug, Serialize)]
struct Shown<'a> {
    size: Size,
    facelets: &'a Stickers,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<&'a str>,
}

/// Where a cube stands among those given.
#[derive(Clone, Copy, Debug)]
struct Position {
    is_first: bool,
    line: usize,
    /// Its number among the cubes of that line, from 1.
    in_line: usize,
}

impl Position {
    const ALONE: Position = Position { is_first: true, line: 1, in_line: 1 };

    /// The position of the cube after this one, which no earlier cube has.
    fn next(self, line: usize) -> Position {
        let in_line = if line > self.line { 1 } else { self.in_line + 1 };
        Position { is_first: false, line: line.max(self.line), in_line }
    }

    /// What stands for `{}` in the name of a file: `7`, and for further cubes of that line `7-2`.
    fn label(self) -> String {
        match self.in_line {
            1 => self.line.to_string(),
            further => format!("{}-{further}", self.line),
        }
    }
}

pub fn run(args: Args, format: Format) -> Result<Status, Failure> {
    let Args { cube, pattern, facelets, drawing } = args;
    let settings = settings::load()?;
    let product = if facelets { Product::Facelets } else { drawing.product(settings.view)? };
    let scheme = drawing.scheme.clone().unwrap_or(settings.scheme);
    let (product, undrawn) = product.in_layout(cube.layout());
    let show = Show { drawing, product, undrawn, format };
    if let Some(name) = pattern {
        let pattern = patterns::find(&name).map_err(|error| Failure::new(error.kind(), error))?;
        let stickers = pattern.stickers(cube.size().unwrap_or(Size::THREE));
        let typed = Typed { stickers, scheme, notes: Vec::new(), is_listed: false };
        return show.answer(&typed, Position::ALONE)?.print();
    }
    let mut last: Option<Position> = None;
    let entries = cube.entries(&scheme)?.map(move |Entry { line, value }| {
        let first = Position { line: line.as_ref().map_or(1, |it| it.number), ..Position::ALONE };
        let position = *last.insert(last.map_or(first, |last| last.next(first.line)));
        Entry { line, value: value.map(|input| (input, position)) }
    });
    Batch { format, threads: batch::all_cores() }
        .run(entries, |(input, position), _| show.answer(&input.as_typed()?, position))
}

impl Drawing {
    fn product(&self, usual: TextView) -> Result<Product, Failure> {
        let product = match &self.output {
            Some(path) => file_product(self.file_view()?, path)?,
            None => Product::Text(self.text_view(usual)?),
        };
        if self.width.is_some() && !matches!(product, Product::PngFile(..)) {
            return Err(Failure::usage("--width is for PNG files; add --output FILE.png"));
        }
        if self.arrows && self.view != Some(ViewName::LastLayer) {
            return Err(Failure::usage("--arrows needs --view last-layer"));
        }
        Ok(product)
    }

    fn text_view(&self, usual: TextView) -> Result<TextView, Failure> {
        match self.view {
            None => Ok(usual),
            Some(ViewName::Net) => Ok(TextView::Net),
            Some(ViewName::Detailed) => Ok(TextView::Detailed),
            Some(ViewName::Words) => Ok(TextView::Words),
            Some(_) => {
                Err(Failure::usage("this view is a picture; add --output FILE.svg or FILE.png"))
            }
        }
    }

    fn file_view(&self) -> Result<View, Failure> {
        match self.view {
            None | Some(ViewName::Net) => Ok(View::Net),
            Some(ViewName::Corner) => Ok(View::Corner),
            Some(ViewName::LastLayer) => Ok(View::LastLayer),
            Some(_) => {
                Err(Failure::usage("this view is text; a picture's is net, 3d or last-layer"))
            }
        }
    }

    fn picture<'a>(
        &self,
        stickers: &'a Stickers,
        scheme: &'a Scheme,
    ) -> Result<Picture<'a>, Failure> {
        let (size, last) = (stickers.size(), stickers.colors().len() - 1);
        if let Some(index) = self.highlight.iter().chain(&self.gray).find(|&&index| index > last) {
            let message = format!("there is no sticker {index}; those of a {size} are 0 to {last}");
            return Err(Failure::usage(message));
        }
        let picture =
            Picture::new(stickers, scheme).highlight(&self.highlight).gray_out(&self.gray);
        let picture = if self.oll { picture.top_color_only() } else { picture };
        Ok(if self.arrows { picture.with_arrows() } else { picture })
    }
}

impl Product {
    /// The tall net is drawn as text if `--layout` names it. Any other net that it names is given back.
    fn in_layout(self, layout: Option<Layout>) -> (Product, Option<Layout>) {
        match (self, layout.filter(|&layout| layout.is_net() && layout != Layout::NET)) {
            (Product::Text(TextView::Net), Some(Layout::TALL_NET)) => {
                (Product::Text(TextView::TallNet), None)
            }
            (Product::Facelets, _) => (Product::Facelets, None),
            unchanged => unchanged,
        }
    }
}

fn file_product(view: View, path: &Path) -> Result<Product, Failure> {
    match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        _ if path == "-" => Ok(Product::Svg(view)),
        Some(ending) if ending == "svg" => Ok(Product::SvgFile(view, path.to_owned())),
        Some(ending) if ending == "png" => Ok(Product::PngFile(view, path.to_owned())),
        _ => Err(Failure::usage(format_args!("{} ends in neither .svg nor .png", path.display()))),
    }
}

struct Show {
    drawing: Drawing,
    product: Product,
    /// A net that `--layout` names, and that the product is not.
    undrawn: Option<Layout>,
    format: Format,
}

impl Show {
    fn answer(&self, typed: &Typed, at: Position) -> Result<Answer, Failure> {
        let Typed { stickers, scheme, notes, is_listed } = typed;
        if let (Some(layout), false) = (self.undrawn, is_listed) {
            return Err(Failure::usage(format_args!(
                "this view cannot be drawn as {layout}: --layout says how stickers are listed, and \
                 the one other net that is drawn is net-tall, in a terminal's net view"
            )));
        }
        let picture = self.drawing.picture(stickers, scheme)?;
        let shown = Shown { size: stickers.size(), facelets: stickers, file: None, svg: None };
        let (name, contents) = match &self.product {
            Product::Facelets => {
                return Ok(Answer::noted(self.format, &shown, notes, || stickers.to_string()));
            }
            Product::Text(view) => {
                let gap = if at.is_first { "" } else { "\n" };
                let text = || format!("{gap}{}", draw::text(&picture, *view));
                return Ok(Answer::noted(self.format, &shown, notes, text));
            }
            Product::Svg(view) => {
                let svg = picture.svg(*view);
                let shown = Shown { svg: Some(&svg), ..shown };
                return Ok(Answer::noted(self.format, &shown, notes, || svg.trim_end().to_owned()));
            }
            Product::SvgFile(view, name) => (name, picture.svg(*view).into_bytes()),
            Product::PngFile(view, name) => {
                (name, picture.png(*view, self.drawing.width).map_err(Failure::usage)?)
            }
        };
        let path = numbered(name, at)?;
        let file = path.display().to_string();
        settings::replace(&path, contents)
            .map_err(|error| Failure::io(format_args!("write {file}"), &error))?;
        let plain = printable(&file);
        Ok(Answer::noted(self.format, &Shown { file: Some(file), ..shown }, notes, || plain))
    }
}

/// The file for one cube. No cube of a batch may overwrite the picture of another.
fn numbered(name: &Path, at: Position) -> Result<PathBuf, Failure> {
    match name.to_str().filter(|name| name.contains("{}")) {
        Some(name) => Ok(name.replace("{}", &at.label()).into()),
        None if at.is_first => Ok(name.to_owned()),
        None => {
            Err(Failure::usage("a file holds one cube; put {} in its name for the line number"))
        }
    }
}
