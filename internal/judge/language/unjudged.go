package language

// Unjudged are languages that are known only so that they can be named, and are never
// built as another. Their signs must occur in no language of [All].
var Unjudged = []*Language{
	{
		ID: "cs", Name: "C#", Tags: []string{"c#", "csharp"},
		Signs: signs(`^\s*using\s+(static\s+)?System[\w.]*;`, `\bConsole\.(Write|Read|Open)`, `\bstatic\s+(void|int)\s+Main\s*\(`,
			`^\s*public\s+(int|long|bool|string|IList<.*>)(\[,?\])*\s+(solution\s*\(.*(\bstring\b|\[,\])|[A-Z]\w*\s*\()`),
	},
	{
		ID: "swift", Name: "Swift",
		Signs: signs(`^\s*import\s+Foundation\s*$`, `\breadLine\(\)(![^!=]|!$)|\blet\s+\w+\s*=\s*readLine\(\)\s*[{,]`, `\(separat(or|edBy):|\{\s*Int\((String\()?\$0`, `^\s*func\s+\w+\s*\(_\s+\w+\s*:`),
	},
	{
		ID: "rb", Name: "Ruby", Tags: []string{"ruby"},
		Signs: signs(`\bgets\.(chomp|split|strip|to_[if])\b|^\s*gets\s*$`, `\(&:\w+\)|\.to_i\b|\bdo\s*\|\w`, `^\s*puts\s+[\w"'][^;\n]*$`),
	},
	{ID: "php", Name: "PHP", Signs: signs(`^\s*<\?php`, `\b(fgets|fscanf)\s*\(\s*STDIN\b`, `\becho\s.*\$\w.*;`)},
	{
		ID: "hs", Name: "Haskell", Tags: []string{"haskell"},
		Signs: signs(`^main\s*(::\s*IO\b|=\s*(do|interact|getLine|getContents|readLn)\b)`, `<-.*\b(getLine|getContents|readLn)\b`, `^import\s+(qualified\s+)?(Data|Control)\.[A-Z]`),
	},
	{ID: "scala", Name: "Scala", Signs: signs(`^\s*object\s+\w+\s*(extends\s+App\s*)?\{`, `\bscala\.(io|collection)\.|\bStdIn\.read[A-Z]\w+.*[^;\s]$`, `\bdef\s+main\s*\(\w+:\s*Array\[`)},
	{ID: "dart", Name: "Dart", Signs: signs(`^\s*import\s+["']dart:`, `\bstdin\.readLineSync\(`)},
	{ID: "lua", Name: "Lua", Signs: signs(`\bio\.read\(\s*["']\*?[nla]`, `^\s*local\s+(function\s|[\w, ]+=)`, `^\s*for\s.*=.*,.*\sdo\b`)},
	{ID: "pl", Name: "Perl", Tags: []string{"perl"}, Signs: signs(`^\s*use\s+(strict|warnings);`, `\bmy\s+\(?[$@%]\w`, `<STDIN>\s*[;)]`)},
	{ID: "pas", Name: "Pascal", Tags: []string{"pascal", "delphi"}, Signs: signs(`(?i)^\s*program\s+\w+;`, `(?i)\b(readln|writeln)\b.*\s+end\.\s*$`)},
	{ID: "d", Name: "D", Tags: []string{"dlang"}, Signs: signs(`^\s*import\s+std(\.\w+.*)?;`, `\breadf\s*[!(]|\.to!\w`)},
	{ID: "r", Name: "R", Signs: signs(`<-\s*(scan|readLines|as\.\w+)\(`, `\bfile\(["']stdin["']\)`)},
	{ID: "jl", Name: "Julia", Tags: []string{"julia"}, Signs: signs(`\bparse\.?\(Int\d*,`)},
	{ID: "ml", Name: "OCaml", Tags: []string{"ocaml"}, Signs: signs(`\b(Scanf\.scanf|Printf\.printf)\b`, `^let\s+\(\)\s*=`)},
	{ID: "sh", Name: "Bash", Tags: []string{"bash"}, Signs: signs(`\A#!.*\b(ba)?sh\s*$`, `^\s*echo\s+"?\$\(\(`)},
	{ID: "vb", Name: "Visual Basic", Tags: []string{"vbnet", "vb.net"}, Signs: signs(`^\s*Sub\s+Main\(`, `^\s*End\s+(Sub|Module)\s*$`, `^\s*Dim\s+\w`)},
	{ID: "fs", Name: "F#", Tags: []string{"f#", "fsharp", "fsx"}},
	{ID: "ex", Name: "Elixir", Tags: []string{"elixir", "exs"}},
	{ID: "clj", Name: "Clojure", Tags: []string{"clojure"}},
	{ID: "lisp", Name: "Lisp", Tags: []string{"scheme", "scm", "racket", "rkt"}},
	{ID: "fortran", Name: "Fortran", Tags: []string{"f90", "f95"}},
	{ID: "objc", Name: "Objective-C", Tags: []string{"objectivec"}},
	{ID: "nim", Name: "Nim"},
	{ID: "zig", Name: "Zig"},
}
