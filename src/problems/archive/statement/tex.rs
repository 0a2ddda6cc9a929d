//! Formulas as one line of text. A command that is not known stays as it is written.

/// Each command, and then its sign.
const SIGNS: &str = "le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ne ≠ neq ≠ approx ≈ equiv ≡ sim ~ \
    times × cdot · div ÷ pm ± ast * circ ∘ degree ° oplus ⊕ land ∧ wedge ∧ lor ∨ vee ∨ neg ¬ lnot ¬ \
    dots … ldots … cdots ⋯ dotsc … dotsb ⋯ dotsm ⋯ vdots ⋮ ddots ⋱ infty ∞ sum Σ prod Π prime ′ \
    in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ emptyset ∅ varnothing ∅ forall ∀ exists ∃ \
    to → rightarrow → leftarrow ← gets ← uparrow ↑ downarrow ↓ leftrightarrow ↔ Rightarrow ⇒ \
    lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ vert | lvert | rvert | mid | | ‖ ell ℓ angle ∠ \
    alpha α beta β gamma γ delta δ epsilon ε varepsilon ε theta θ lambda λ mu μ pi π rho ρ sigma σ \
    tau τ phi φ varphi φ omega ω Delta Δ Sigma Σ { { } } % % _ _ $ $ # # & &";
/// Commands that are read as their own name.
const WORDS: &str = "min max gcd lcm log ln lim sin cos tan mod choose";
/// Commands that change only how what follows looks.
const STYLES: &str = "left right big Big bigl bigr displaystyle textstyle limits rm bf it tt ! text textrm \
    textbf textit texttt mathrm mathbf mathit mathtt mathbb mathcal mathsf boldsymbol operatorname \
    underline boxed";
const SPACES: [&str; 6] = [" ", ",", ";", ":", "quad", "qquad"];
/// What a formula stands between, the longer of two alike first.
const FENCES: [(&str, &str); 4] = [("$$", "$$"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")];
/// Characters, and their small forms. Other letters' are missing from too many fonts.
const RAISED: (&str, &str) = ("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ");
const LOWERED: (&str, &str) = ("0123456789+-−=()ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ᵢⱼₖₘₙ");
/// A formula that nests deeper is left as it is from there, to spare the stack.
const DEEPEST: usize = 32;

/// `text` above or below the line: `10⁵`, or `2^(N-1)` where there are no small forms.
pub fn script(text: &str, is_raised: bool) -> String {
    let ((plain, small), mark) = if is_raised { (RAISED, '^') } else { (LOWERED, '_') };
    let shrink = |c| plain.chars().zip(small.chars()).find(|it| it.0 == c).map(|it| it.1);
    let script = text.trim();
    let shrunk = match script {
        "∘" | "°" | "◦" if is_raised => Some("°".to_owned()),
        "′" if is_raised => Some("′".to_owned()),
        _ => script.chars().filter(|&c| c != ' ').map(shrink).collect(),
    };
    let shown = shrunk.unwrap_or_else(|| match script.chars().count() {
        1 => format!("{mark}{script}"),
        _ => format!("{mark}({script})"),
    });
    shown + &text[text.trim_end().len()..]
}

/// Prose, with the formulas in it that the page had not drawn yet when it was saved.
pub fn within(mut prose: &str) -> String {
    let mut shown = String::new();
    while let Some(at) = prose.find(['$', '\\']) {
        shown += &prose[..at];
        let (text, rest) = match fenced(&prose[at..]) {
            Some((tex, rest)) => (convert(tex), rest),
            None => (prose[at..=at].to_owned(), &prose[at + 1..]),
        };
        shown += &text;
        prose = rest;
    }
    shown + prose
}

/// The formula that `text` starts with, and the rest. Prices are told apart as Pandoc does it.
fn fenced(text: &str) -> Option<(&str, &str)> {
    let (open, close) = FENCES.into_iter().find(|(open, _)| text.starts_with(open))?;
    let (tex, rest) = text[open.len()..].split_once(close)?;
    let is_price = tex.trim() != tex || rest.starts_with(|c: char| c.is_ascii_digit());
    let is_formula = tex.contains(|c: char| c.is_alphanumeric()) && !(open == "$" && is_price);
    is_formula.then_some((tex, rest))
}

/// What is known to be one formula, with or without its fences.
pub fn formula(tex: &str) -> String {
    let mut bare = FENCES.iter().filter_map(|(a, b)| tex.strip_prefix(a)?.strip_suffix(b));
    convert(bare.next().unwrap_or(tex))
}

fn convert(tex: &str) -> String {
    let mut formula = Formula { rest: tex, depth: 0 };
    let mut shown = String::new();
    while !formula.rest.is_empty() {
        shown += &formula.group();
    }
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Formula<'a> {
    rest: &'a str,
    depth: usize,
}

impl Formula<'_> {
    fn take(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// All up to the closing brace.
    fn group(&mut self) -> String {
        let mut shown = String::new();
        while let Some(next) = self.take().filter(|&next| next != '}') {
            shown += &self.unit(next);
        }
        shown
    }

    fn argument(&mut self) -> String {
        self.rest = self.rest.trim_start();
        self.take().map(|first| self.unit(first)).unwrap_or_default()
    }

    /// An argument, in brackets unless it is one number or letter.
    fn operand(&mut self) -> String {
        let text = self.argument().trim().to_owned();
        let is_one = text.chars().count() == 1 || text.chars().all(|c| c.is_ascii_digit());
        if is_one { text } else { format!("({text})") }
    }

    /// The character, group or command that starts with `first`.
    fn unit(&mut self, first: char) -> String {
        if self.depth == DEEPEST {
            return format!("{first}{}", std::mem::take(&mut self.rest));
        }
        self.depth += 1;
        let shown = match first {
            '{' => self.group(),
            '^' | '_' => script(&self.argument(), first == '^'),
            '\\' => self.command(),
            '&' | '~' => " ".to_owned(),
            _ => first.to_string(),
        };
        self.depth -= 1;
        shown
    }

    fn command(&mut self) -> String {
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let length = letters.max(self.rest.chars().next().map_or(0, char::len_utf8));
        let name;
        (name, self.rest) = self.rest.split_at(length);
        let is_in = |names: &str| names.split_whitespace().any(|known| known == name);
        match name {
            "frac" | "dfrac" | "cfrac" | "tfrac" => {
                format!("{}/{}", self.operand(), self.operand())
            }
            "binom" => format!("C({}, {})", self.argument(), self.argument()),
            "sqrt" => format!("√{}", self.operand()),
            "pmod" => format!(" (mod {})", self.argument()),
            "bmod" => " mod ".to_owned(),
            "\\" => "; ".to_owned(),
            "begin" | "end" | "color" => {
                self.argument();
                match name {
                    "begin" => "[",
                    "end" => "]",
                    _ => "",
                }
                .to_owned()
            }
            _ if SPACES.contains(&name) => " ".to_owned(),
            _ if is_in(STYLES) => String::new(),
            _ if is_in(WORDS) => format!(" {name}"),
            _ => sign(name).map_or_else(|| self.as_written(name), str::to_owned),
        }
    }

    fn as_written(&mut self, name: &str) -> String {
        let mut shown = format!("\\{name}");
        while self.rest.starts_with('{') {
            shown += &format!("{{{}}}", self.argument());
        }
        shown
    }
}

fn sign(command: &str) -> Option<&'static str> {
    let words: Vec<_> = SIGNS.split_whitespace().collect();
    words.chunks_exact(2).find(|pair| pair[0] == command).map(|pair| pair[1])
}
