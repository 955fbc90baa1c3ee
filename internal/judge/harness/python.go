package harness

import (
	_ "embed"
	"regexp"
	"strings"
)

var (
	//go:embed callers/moobot_build.py
	pythonBuilder string
	//go:embed callers/moobot_call.py
	pythonCaller string
)

var python = dialect{
	declarations: outlinePython,
	reads:        regexp.MustCompile(`(^|[^.\w])(input|open)\s*\(|\bstdin(\.buffer)?(\.read\w*\s*\(|\s*[),:\]])|\bfileinput\b|\bos\.read\b`),
	wrap:         wrapPython,
}

var (
	pythonHead   = regexp.MustCompile(`^(?:(def|class)\s+(` + identifier + `)|(solution)\s*=\s*(?:lambda\b([^:]*):)?)`)
	pythonResult = regexp.MustCompile(`^\s*->([^:\n]*)`)
)

func outlinePython(masked string) outline {
	o := outline{balanced: true}
	var class string
	// memberIndent is that of the class's own statements, and bodyIndent the least of the open function's.
	var offset, memberIndent, bodyIndent int
	for line := range strings.Lines(masked) {
		text := strings.TrimLeft(line, " \t")
		indent, start := len(line)-len(text), offset+len(line)-len(text)
		offset += len(line)
		if strings.TrimSpace(text) == "" || text[0] == ')' {
			continue
		}
		if bodyIndent > 0 && indent >= bodyIndent {
			o.functions[len(o.functions)-1].end = offset
			continue
		}
		bodyIndent = 0
		if indent == 0 {
			class, memberIndent = "", 0
		} else if memberIndent == 0 {
			memberIndent = indent
		}
		switch match := pythonHead.FindStringSubmatch(text); {
		case match == nil || class != "" && indent != memberIndent:
		case match[1] == "class" && class == "":
			class, memberIndent = match[2], 0
		case match[1] != "class":
			d := Declaration{class: class, start: start, end: offset}
			d.declarePython(match, masked[start+len(match[0]):])
			o.functions = append(o.functions, d)
			bodyIndent = indent + 1
		}
	}
	return o
}

func (d *Declaration) declarePython(head []string, rest string) {
	d.Signature.Name = head[2] + head[3]
	d.private = strings.HasPrefix(d.Signature.Name, "_")
	list, end, known := head[4], 0, head[4] != ""
	if rest = strings.TrimLeft(rest, " \t"); head[1] == "def" && strings.HasPrefix(rest, "(") {
		list, end, known = parameterList(rest, 0)
	}
	items := splitList(list)
	if d.class != "" && len(items) > 0 && (items[0] == "self" || items[0] == "cls") {
		items = items[1:]
	}
	d.variadic = !known
	d.addNamedFirst(items)
	result := firstGroup(pythonResult, rest[end:])
	d.Signature.Result = typeOf(result)
	d.result = result
	d.head = list + " " + result
}

func wrapPython(w *Wrapped, s source) {
	l, d := w.Language, w.declared
	w.Beside = map[string]string{"moobot_build.py": pythonBuilder, "moobot_call.py": pythonCaller}
	l.Build = []string{l.Tools[0] + " -I moobot_build.py " + s.target(*d)}
	l.Keeps = []string{"*.py", "main.code"}
	l.Run = strings.Replace(l.Run, "main.py", "moobot_call.py", 1)
}
