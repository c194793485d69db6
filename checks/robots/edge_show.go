package robots

import (
	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
)

func (s *edgeSurvey) data() []EdgeProbe {
	list := make([]EdgeProbe, len(s.probes))
	for i, p := range s.probes {
		list[i] = EdgeProbe{Token: p.token, Status: p.chain.Last().Status, Outcome: p.outcome}
	}
	return list
}

// show lists the crawlers by what they got, in at most five rows.
func (s *edgeSurvey) show() {
	if !s.pass.Options.ProbeEdge {
		return
	}
	block := checks.Block{Title: msg.New("robots.edge.title"), Text: msg.New("robots.edge.intro")}
	if !s.doubt.IsZero() {
		block.Text, block.Tone = s.doubt, checks.ToneUnknown
	}
	const enforced = "enforced"
	tokens := map[string][]string{}
	for _, p := range s.probes {
		row := p.outcome
		if p.closed && (row == edgeRefused || row == edgeDifferent) {
			row = enforced
		}
		tokens[row] = append(tokens[row], p.token)
	}
	table := &checks.Table{Columns: []checks.Column{
		{Title: msg.New("robots.edge.column.outcome"), Width: 2}, {Title: msg.New("robots.edge.column.names"), Width: 4},
	}}
	for _, row := range []struct {
		name string
		tone checks.Tone
		// names is how many are spelt out.
		names int
	}{
		{edgeRefused, checks.ToneWarn, 12}, {edgeDifferent, checks.ToneWarn, 12},
		{enforced, checks.ToneNeutral, 4}, {edgeUnknown, checks.ToneUnknown, 4}, {edgeSame, checks.ToneGood, 4},
	} {
		if names := tokens[row.name]; len(names) > 0 {
			block.Table = table
			table.Rows = append(table.Rows, []checks.Cell{{Text: msg.New("robots.edge.outcome." + row.name), Tone: row.tone}, {Text: some(names, row.names)}})
		}
	}
	s.pass.Show(block)
}
