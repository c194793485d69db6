package robots

import (
	"maps"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

const (
	maxListingLines = 60
	maxShownPaths   = 12
)

// showClosedPaths lists what is closed to the crawlers whose verdict is partial.
func (e *exam) showClosedPaths() {
	var rows [][]*standing
	for _, s := range e.standings {
		i := slices.IndexFunc(rows, func(row []*standing) bool { return row[0].sameEffect(s) })
		switch {
		case s.verdict.Access != robotstxt.Partial:
		case i >= 0:
			rows[i] = append(rows[i], s)
		default:
			rows = append(rows, []*standing{s})
		}
	}
	if len(rows) == 0 {
		return
	}
	table := &checks.Table{Columns: []checks.Column{column("crawler", 2), column("closed", 3), column("routine", 3)}}
	for _, row := range rows {
		table.Rows = append(table.Rows, closedPathsRow(row))
	}
	e.pass.Show(checks.Block{Title: msg.New("robots.closed.title"), Text: msg.New("robots.closed.text"), Table: table})
}

func closedPathsRow(row []*standing) []checks.Cell {
	var tokens []string
	for _, s := range row {
		tokens = append(tokens, s.Token)
	}
	var content, routine []robotstxt.Rule
	for _, rule := range row[0].verdict.Closed {
		if isRoutine(rule.Pattern) {
			routine = append(routine, rule)
		} else {
			content = append(content, rule)
		}
	}
	cells := []checks.Cell{{Text: some(tokens, 3)}, pathsCell(content), pathsCell(routine)}
	exceptions := slices.DeleteFunc(slices.Clone(row[0].verdict.Open), func(rule robotstxt.Rule) bool { return rule.Pattern == "/" })
	if len(exceptions) > 0 {
		cells[0].Note = msg.New("robots.closed.open", msg.Arg("paths", somePaths(exceptions, 3)))
	}
	return cells
}

func pathsCell(rules []robotstxt.Rule) checks.Cell {
	if len(rules) == 0 {
		return checks.Cell{Text: msg.New("robots.closed.none")}
	}
	return checks.Cell{Text: somePaths(rules, maxShownPaths)}
}

// showListing puts the file in the appendix: whole if it is short, else the
// lines that decide or are cited, and then its start.
func (e *exam) showListing() {
	total := 0
	for range e.file.Lines() {
		total++
	}
	if total == 0 || len(e.file.Groups) == 0 && (e.file.IsStandIn() || foreignFormat(e.file) != "") {
		return
	}
	marked, shown := map[int]bool{}, map[int]bool{}
	show := func(line int) {
		if line > 0 && len(shown) < maxListingLines {
			shown[line] = true
		}
	}
	for _, s := range e.standings {
		marked[s.verdict.Line] = true
		show(e.agentLine(s.rules.Group))
		show(s.verdict.Line)
	}
	for _, line := range slices.Sorted(maps.Keys(e.cited)) {
		show(line)
	}
	for line := 1; line <= min(total, maxListingLines); line++ {
		show(line)
	}
	code := &checks.Code{URL: e.source.URL}
	for _, line := range slices.Sorted(maps.Keys(shown)) {
		code.Lines, code.More = append(code.Lines, checks.Line{Number: line, Text: e.file.Text(line), Marked: marked[line]}), total-line
	}
	e.pass.Show(checks.Block{Title: msg.New("robots.listing.title"), Text: msg.New("robots.listing.text"), Code: code, Appendix: true})
}
