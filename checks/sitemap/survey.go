package sitemap

import (
	"context"
	"slices"
	"time"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/robots/robotstxt"
	"github.com/audit/audit/checks/sitemap/internal/pagelist"
)

// timeToReport is kept back from the check's time, so that what was read is never lost.
const timeToReport = 2500 * time.Millisecond

// survey is the state of one run. Files are fetched and read side by side, but
// only one goroutine changes the survey, in an order that timing cannot alter.
type survey struct {
	pass   *checks.Pass
	robots robotstxt.Source
	// otherRobots holds the robots.txt of further origins.
	otherRobots map[string]robotstxt.Source

	// files are those found or declared, in the order of reading.
	files []*file
	// misses are the guesses and links that gave no sitemap.
	misses []*file
	// asked has the files that robots.txt or an index names, by the address given.
	asked map[string]*file
	// owners has, by final URL, the file under which a body is read.
	owners map[string]*file
	// waiting are the files that indexes have named and that are not yet fetched.
	waiting []*file
	work    workload
	// leftOut counts the named files that were not read, by the limit that they met.
	leftOut map[limit]int

	pages  pagelist.List
	strays []*strayGroup
	// damaged is set if a syntax error may have hidden hreflang links.
	damaged bool
	sample  Sample
	// blockedPages counts the listed pages that robots.txt closes to Googlebot.
	blockedPages int
	// unfinished is set if the time ran out before the listed pages were examined.
	unfinished bool

	reported map[string]int
}

func newSurvey(pass *checks.Pass) *survey {
	return &survey{
		pass: pass, otherRobots: map[string]robotstxt.Source{}, asked: map[string]*file{}, owners: map[string]*file{},
		leftOut: map[limit]int{}, reported: map[string]int{},
	}
}

func withTimeToReport(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithDeadline(ctx, deadline.Add(-timeToReport))
	}
	return context.WithCancel(ctx)
}

// complete reports whether every URL that the site lists is known.
func (s *survey) complete() bool {
	return s.obstacle() == nil && len(s.leftOut) == 0 && !slices.ContainsFunc(s.files, func(f *file) bool { return !f.readWhole() })
}

// hasRoom counts a finding of the rule, and reports whether it is worth building.
func (s *survey) hasRoom(rule checks.Rule) bool {
	if s.reported[rule.ID]++; s.reported[rule.ID] > checks.MaxFindingsPerRule {
		s.pass.Omit(rule, 1)
		return false
	}
	return true
}

// report adds a finding about a file.
func (s *survey) report(f *file, finding checks.Finding) {
	if finding.Severity.AtLeast(f.worst) {
		f.worst = finding.Severity
	}
	s.pass.Report(finding)
}

// listing cites the line that lists a page.
func (s *survey) listing(page pagelist.Page) checks.Evidence {
	return s.files[page.File].cite().AtLine(page.Line, page.URL)
}
