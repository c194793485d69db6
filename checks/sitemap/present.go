package sitemap

import (
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
)

// present writes what people read, and what a later diff needs.
func (s *survey) present() {
	s.pass.Summarize(s.summary())
	s.pass.Note(msg.New("sitemap.note.discovery"))
	if len(s.files) > 0 {
		s.pass.Show(checks.Block{Title: msg.New("sitemap.tree.title"), Tree: s.tree()})
	}
	if s.foundAny() {
		s.pass.Note(msg.New("sitemap.note.protocol"))
		if !s.robots.State.Seen() {
			s.pass.Note(msg.New("sitemap.note.no-robots"))
		}
	}
	switch {
	case s.sample.Pages > 0:
		s.pass.Show(s.sampleBlock())
		s.pass.Note(msg.New("sitemap.note.sample"))
	case s.pages.Len() > 0 && s.sampleSize() == 0:
		s.pass.Note(msg.New("sitemap.note.sample-off"))
	case s.pages.Len() > 0 && !s.unfinished:
		s.pass.Note(msg.New("sitemap.note.sample-closed"))
	}
	s.recordForDiff()
}

func (s *survey) summary() msg.Text {
	switch {
	case s.blind():
		return msg.New("sitemap.summary.unseen")
	case len(s.files) == 0:
		return msg.New("sitemap.summary.none")
	case !s.foundAny():
		return msg.New("sitemap.summary.broken")
	}
	key := "sitemap.summary.listed"
	switch {
	case !slices.ContainsFunc(s.files, func(f *file) bool { return f.isSitemap() && !f.kind().IsFeed() }):
		key = "sitemap.summary.feed"
	case !s.complete():
		key = "sitemap.summary.partly"
	}
	return msg.New("sitemap.summary.both", msg.Arg("first", msg.New(key, msg.Arg("count", s.pages.Len()))), msg.Arg("second", s.verdict()))
}

// verdict names the most pressing of the faults.
func (s *survey) verdict() msg.Text {
	anyFile := func(severity checks.Severity) bool {
		return slices.ContainsFunc(s.files, func(f *file) bool { return f.worst.AtLeast(severity) && !f.unseen() })
	}
	checked := s.sample.Pages - s.sample.Unseen
	switch {
	case anyFile(checks.Error):
		return msg.New("sitemap.summary.errors")
	case s.blockedPages > 0:
		return msg.New("sitemap.summary.blocked", msg.Arg("count", s.blockedPages))
	case s.sample.faulty() > 0:
		return msg.New("sitemap.summary.sample-faulty", msg.Arg("count", s.sample.faulty()), msg.Arg("checked", checked))
	case anyFile(checks.Warning):
		return msg.New("sitemap.summary.warnings")
	case checked > 0:
		return msg.New("sitemap.summary.sample-sound", msg.Arg("count", checked))
	}
	return msg.New("sitemap.summary.unsampled")
}

func (s *survey) sampleBlock() checks.Block {
	table := &checks.Table{Columns: []checks.Column{
		{Title: msg.New("sitemap.sample.outcome"), Width: 3}, {Title: msg.New("sitemap.sample.pages"), Width: 2},
	}}
	for _, row := range []struct {
		name  string
		count int
		tone  checks.Tone
	}{
		{"healthy", s.sample.Healthy, checks.ToneGood}, {"gone", s.sample.Gone, checks.ToneBad}, {"failing", s.sample.Failing, checks.ToneBad},
		{"redirecting", s.sample.Redirecting, checks.ToneWarn}, {"noindex", s.sample.NoIndex, checks.ToneWarn},
		{"canonical", s.sample.OtherCanonical, checks.ToneWarn}, {"unseen", s.sample.Unseen, checks.ToneUnknown},
	} {
		if row.count > 0 {
			table.Rows = append(table.Rows, []checks.Cell{
				{Text: msg.New("sitemap.sample." + row.name), Tone: row.tone},
				{Text: msg.Of(row.count), Meter: &checks.Meter{Value: row.count, Total: s.sample.Pages}},
			})
		}
	}
	text := msg.New("sitemap.sample.some", msg.Arg("count", s.sample.Pages), msg.Arg("total", s.pages.Len()))
	if s.sample.Pages == s.pages.Len() && s.complete() {
		text = msg.New("sitemap.sample.all")
	}
	return checks.Block{Title: msg.New("sitemap.sample.title"), Text: text, Table: table}
}

// recordForDiff keeps a later diff from taking what we did not see for a change.
func (s *survey) recordForDiff() {
	values, allSeen := map[string]string{}, s.obstacle() == nil && len(s.leftOut) == 0
	for _, f := range s.files {
		allSeen = allSeen && !f.unseen()
		if !f.readWhole() {
			s.pass.Skip(checks.Gap{URL: f.url()})
		}
		switch {
		case f.parent != nil: // The files below an index come and go as the site grows.
		case f.isSitemap():
			values[f.url()] = "readable"
		default:
			values[f.url()] = "unreadable"
		}
	}
	if allSeen && !slices.ContainsFunc(s.misses, (*file).unseen) {
		s.pass.Track(checks.Tracked{Topic: "sitemap.files", Values: values})
	}
	if !s.foundAny() {
		s.pass.Skip(checks.Gap{Rule: ruleNone.ID}, checks.Gap{Rule: ruleUndeclared.ID})
	}
	if !s.complete() {
		s.pass.Skip(checks.Gap{Unfetched: true}, checks.Gap{Rule: rulePagesBlocked.ID})
	}
}
