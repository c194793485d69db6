package sitemap

import (
	"context"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/sitemap/internal/pagelist"
	"github.com/audit/audit/checks/sitemap/internal/reader"
)

const (
	// maxCitedLines is how many lines a finding about many entries cites.
	maxCitedLines = 50
	// mergedAtOnce entries are merged between looks at the clock.
	mergedAtOnce = 10_000
)

// lineGroup counts the entries of a file that share a fault, and cites the first.
type lineGroup struct {
	count    int
	evidence []checks.Evidence
}

func (g *lineGroup) add(f *file, entry pagelist.Page) {
	const maxQuotedRunes = 300
	if g.count++; g.count <= maxCitedLines {
		g.evidence = append(g.evidence, f.cite().AtLine(entry.Line, strings.Clone(msg.Clip(entry.URL, maxQuotedRunes))))
	}
}

// take lists a file, reports its faults, and merges its entries into the survey.
func (s *survey) take(ctx context.Context, f *file) {
	s.files = append(s.files, f)
	if f.content == nil || f.unseen() {
		s.reportUnread(f)
		return
	}
	s.reportFaults(f)
	if !f.isSitemap() {
		return
	}
	scope, repeats := s.newScope(f), lineGroup{}
	isRepeat := s.pageTaker(f)
	if f.kind() == reader.Index {
		isRepeat = s.childTaker(f)
	}
	merged := 0
	for entry := range f.entries.All() {
		if merged++; merged%mergedAtOnce == 0 && ctx.Err() != nil {
			f.outOfTime, s.work.outOfTime = true, true
			break
		}
		if scope.check(entry); isRepeat(entry) {
			repeats.add(f, entry)
		}
	}
	f.entries, f.content.Faults = nil, nil
	s.settleScope(scope)
	if repeats.count > 0 {
		s.report(f, ruleURLRepeated.On(f.url(), msg.Arg("count", repeats.count)).At(repeats.evidence...))
	}
	switch {
	case f.outOfTime:
		s.reportLimit(f, msg.New("sitemap.limit.file-time"))
	case f.overflowed:
		s.reportLimit(f, msg.New("sitemap.limit.file-pages"))
	}
}

// pageTaker returns a function that adds the file's pages, and tells those that the file itself repeats.
func (s *survey) pageTaker(f *file) func(pagelist.Page) (isRepeat bool) {
	number, firstPlace := len(s.files)-1, s.pages.Len()
	return func(page pagelist.Page) bool {
		page.File = number
		next := s.pages.Len()
		place, added := s.pages.Add(page)
		f.overflowed = f.overflowed || !added
		return added && firstPlace <= place && place < next
	}
}

// childTaker is pageTaker for the files that an index names.
func (s *survey) childTaker(index *file) func(pagelist.Page) (isRepeat bool) {
	named := map[*file]bool{}
	return func(entry pagelist.Page) bool {
		if index.local {
			return false
		}
		address := strings.Clone(entry.URL)
		child, isNew := s.admit(&file{requested: address, foundBy: byIndex, parent: index, namedAt: index.cite().AtLine(entry.Line, address)})
		if isNew {
			s.waiting = append(s.waiting, child)
		}
		if child == nil || named[child] {
			return child != nil
		}
		named[child], index.named = true, append(index.named, reference{child, entry.Line})
		return false
	}
}
