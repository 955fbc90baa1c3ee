package tex

// signs are commands that stand for a piece of text.
var signs = map[string]string{
	"%": "%", "&": "&", "$": "$", "#": "#", "_": "_", "{": "{", "}": "}", "-": "", "/": "", "@": "", "!": "",
	" ": " ", "\n": " ", "\t": " ", ",": " ", ";": " ", ":": " ", "quad": " ", "qquad": " ", "enspace": " ", "thinspace": " ", "space": " ", "hfill": " ",
	"textbackslash": `\`, "textasciicircum": "^", "textasciitilde": "~", "textunderscore": "_", "textbar": "|", "slash": "/",
	"textless": "<", "textgreater": ">", "textquotesingle": "'", "textquotedbl": `"`, "textasciigrave": "`", "textdollar": "$",
	"textquoteleft": "‘", "textquoteright": "’", "textquotedblleft": "“", "textquotedblright": "”", "lq": "‘", "rq": "’",
	"textendash": "–", "textemdash": "—", "textellipsis": "…", "textbullet": "•", "textdegree": "°", "textvisiblespace": "␣",
	"texttrademark": "™", "textregistered": "®", "copyright": "©", "textcopyright": "©", "S": "§", "P": "¶", "dag": "†",
	"pounds": "£", "euro": "€", "texteuro": "€", "textcent": "¢", "LaTeX": "LaTeX", "TeX": "TeX",
}

// letters stand within a word, so the space that ends their name is no space.
var letters = map[string]string{
	"aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "o": "ø", "O": "Ø", "l": "ł", "L": "Ł",
	"ss": "ß", "i": "ı", "dh": "ð", "DH": "Ð", "th": "þ", "TH": "Þ",
}

var accents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307",
	`"`: "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "c": "\u0327", "k": "\u0328",
}

// styleCommands set their argument in a style. \t is Polygon's.
var styleCommands = map[string]Style{
	"emph": Emphasised, "textbf": Emphasised, "textit": Emphasised, "textsl": Emphasised, "underline": Emphasised, "uline": Emphasised,
	"texttt": Typewriter, "t": Typewriter, "textrm": Roman, "textnormal": Roman, "textup": Roman,
}

// styleSwitches set the rest of their group in a style.
var styleSwitches = map[string]Style{
	"bf": Emphasised, "bfseries": Emphasised, "em": Emphasised, "it": Emphasised, "itshape": Emphasised, "sl": Emphasised,
	"tt": Typewriter, "ttfamily": Typewriter, "rm": Roman, "rmfamily": Roman, "normalfont": Roman,
}

// layoutCommands only matter on paper. Each has the pattern of the arguments to skip, and
// any further argument is read as text.
var layoutCommands = map[string]string{
	"noindent": "", "indent": "", "centering": "", "raggedright": "", "raggedleft": "", "newpage": "", "clearpage": "",
	"pagebreak": "[", "nopagebreak": "[", "smallskip": "", "medskip": "", "bigskip": "", "vfill": "", "relax": "", "protect": "",
	"xspace": "", "sloppy": "", "nobreak": "", "allowbreak": "", "maketitle": "", "nextsample": "", "remainingsamples": "",
	"tiny": "", "scriptsize": "", "footnotesize": "", "small": "", "normalsize": "", "large": "", "Large": "", "LARGE": "", "huge": "", "Huge": "",
	"sc": "", "scshape": "", "sf": "", "sffamily": "", "textsc": "", "textsf": "", "text": "", "mbox": "", "hbox": "", "fbox": "", "centerline": "",
	"num": "[", "numprint": "", "makebox": "[[", "framebox": "[[", "parbox": "[{", "raisebox": "{", "scalebox": "{", "resizebox": "{{",
	"color": "[{", "textcolor": "[{", "colorbox": "[{", "cellcolor": "[{", "rowcolor": "[{", "definecolor": "{{{",
	"vspace": "{", "hspace": "{", "phantom": "{", "rule": "[{{", "setlength": "{{", "addtolength": "{{", "setcounter": "{{",
	"hline": "", "toprule": "", "midrule": "", "bottomrule": "", "cline": "{", "multirow": "{{",
	"documentclass": "[{", "usepackage": "[{", "graphicspath": "{", "pagestyle": "{", "thispagestyle": "{", "captionsetup": "[{", "lstset": "{",
}

// environments are those whose body is ordinary text, each with the pattern of the arguments to skip.
var environments = map[string]string{
	"document": "", "problem": "", "example": "", "center": "", "flushleft": "", "flushright": "", "quote": "", "quotation": "", "verse": "",
	"small": "", "footnotesize": "", "samepage": "", "itemize": "[", "enumerate": "[", "description": "[",
	"figure": "[", "table": "[", "subfigure": "[{", "wrapfigure": "[{[{", "minipage": "[[[{", "multicols": "{",
}

// sections are the commands of Polygon, and the environments of some contests, that stand for a heading.
var sections = map[string]string{
	"InputFile": InputSection, "Input": InputSection, "OutputFile": OutputSection, "Output": OutputSection,
	"Interaction": InteractionSection, "Scoring": ScoringSection, "Constraints": ConstraintsSection,
	"Example": ExamplesSection, "Examples": ExamplesSection,
	"Note": NoteSection, "Notes": NoteSection, "Explanation": NoteSection, "Explanations": NoteSection,
}
