package typed

import (
	"cmp"
	"strings"

	"moobot/internal/diagram"
	"moobot/internal/function"
	"moobot/solver"
)

// picture says how to draw the first example. Each string is a parameter's name, or "".
type picture struct {
	Graph    string `yaml:"graph"`
	Tree     string `yaml:"tree"`
	Grid     string `yaml:"grid"`
	Nodes    string `yaml:"nodes"`
	Directed bool   `yaml:"directed"`
}

func (p *Problem) readPicture(s settings) error {
	if s.Picture == nil {
		return nil
	}
	if s.Picture.Grid != "" {
		p.Figure = gridOf(p.inExample(s.Picture.Grid))
	} else {
		p.Figure = s.Picture.graphOf(p.inExample(cmp.Or(s.Picture.Graph, s.Picture.Tree)), p.inExample(s.Picture.Nodes))
	}
	if p.Figure == nil {
		return faultIn("picture", refuse(solver.Say("diagram.cannot").Num("side", diagram.MaxSide).Num("nodes", diagram.MaxNodes)))
	}
	return nil
}

// inExample returns the first example's argument of a name, or the zero value.
func (p *Problem) inExample(name string) (value function.Value) {
	if i := p.Signature.Index(name); i >= 0 {
		value = p.Examples[0].Args[i]
	}
	return value
}

// gridOf takes a list of strings or of lists, and returns nil for what it cannot draw.
func gridOf(grid function.Value) *solver.Figure {
	var rows [][]string
	for _, row := range grid.Items() {
		cells := strings.Split(row.Text(), "")
		for _, item := range row.Items() {
			cells = append(cells, cmp.Or(item.Text(), item.String()))
		}
		if len(cells) == 0 || len(cells) > diagram.MaxSide {
			return nil
		}
		rows = append(rows, cells)
	}
	if len(rows) == 0 || len(rows) > diagram.MaxSide {
		return nil
	}
	return diagram.Grid(rows)
}

// graphOf takes rows of two nodes and any label, and returns nil for what it cannot draw.
func (p picture) graphOf(edges, nodes function.Value) *solver.Figure {
	graph := diagram.Graph{Nodes: int(nodes.Int()), Directed: p.Directed}
	for _, row := range edges.Items() {
		items := row.Items()
		if len(items) < 2 || items[0].Int() < 1 || items[1].Int() < 1 {
			return nil
		}
		edge := diagram.Edge{From: int(items[0].Int()), To: int(items[1].Int())}
		if len(items) > 2 {
			edge.Label = items[2].String()
		}
		graph.Edges = append(graph.Edges, edge)
		graph.Nodes = max(graph.Nodes, edge.From, edge.To)
	}
	switch {
	case graph.Edges == nil || graph.Nodes > diagram.MaxNodes || len(graph.Edges) > diagram.MaxNodes*diagram.MaxNodes:
		return nil
	case p.Tree != "":
		return graph.Tree()
	}
	return graph.Ring()
}
