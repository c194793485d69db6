package sitemap

import (
	"maps"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/sitemap/internal/reader"
)

// obstacle returns the request that may have hidden a sitemap from us, or nil.
func (s *survey) obstacle() *fetch.Chain {
	if s.robots.File != nil && !s.robots.State.Seen() {
		return &s.robots.Chain
	}
	if s.foundAny() {
		return nil
	}
	for _, f := range s.misses {
		// Many servers forbid odd paths, so a plain 403 counts only at the usual place.
		last := f.chain.Last()
		if f.unseen() && (!last.Denied() || last.Challenge || f.requested == s.pass.Home.Origin+usualPath) {
			return &f.chain
		}
	}
	return nil
}

// blind reports whether no sitemap was read, though there may be one.
func (s *survey) blind() bool {
	return !s.foundAny() && (s.obstacle() != nil || len(s.leftOut) > 0 || slices.ContainsFunc(s.files, (*file).unseen))
}

// judgeDiscovery reports on which sitemaps there are, and how they can be found.
func (s *survey) judgeDiscovery() {
	for _, reason := range slices.Sorted(maps.Keys(s.leftOut)) {
		problem := msg.New("sitemap.limit."+string(reason), msg.Arg("count", s.leftOut[reason]))
		s.pass.Report(ruleLimit.On(string(reason), msg.Arg("problem", problem)))
	}
	if s.blind() {
		s.pass.Unknown()
	}
	switch obstacle := s.obstacle(); {
	case len(s.files) > 0:
		s.judgeUndeclared()
	case obstacle != nil:
		address := obstacle.Hops[0].URL
		s.pass.Report(ruleUnseen.On(address, msg.Arg("url", address), msg.Arg("answer", checks.DescribeChain(*obstacle))).At(checks.Cite(obstacle.Last())))
	case !s.blind():
		finding := ruleNone.On(s.pass.Home.Origin, msg.Arg("count", len(s.misses)))
		if i := slices.IndexFunc(s.misses, func(f *file) bool { return f.foundBy == byGuess }); i >= 0 {
			finding = finding.At(s.misses[i].cite())
		}
		s.pass.Report(finding.At(checks.Cite(s.robots.Chain.Last())))
	}
}

func (s *survey) judgeUndeclared() {
	if !s.robots.State.Seen() {
		s.pass.Skip(checks.Gap{Rule: ruleUndeclared.ID}, checks.Gap{Rule: ruleBlocked.ID})
		return
	}
	othersDeclared := slices.ContainsFunc(s.files, func(f *file) bool { return f.foundBy == byRobots && (f.isSitemap() || f.unseen()) })
	for _, f := range s.files {
		if !f.tentative() {
			continue
		}
		finding := ruleUndeclared.On(f.url(), msg.Arg("url", f.url())).At(f.cite(), checks.Cite(s.robots.Chain.Last())).WithPaste("Sitemap: " + f.url())
		if othersDeclared {
			finding = finding.As(checks.Notice)
		}
		s.report(f, finding)
	}
}

// judgeFiles reports what shows only once all files are read.
func (s *survey) judgeFiles() {
	for _, f := range s.files {
		// A news sitemap is empty whenever nothing was published for two days.
		if f.readWhole() && f.content.Entries == 0 && (!f.content.ForNews || !f.local && s.pages.Len() == 0) {
			s.report(f, ruleEmpty.On(f.url(), msg.Arg("url", f.url())).At(f.cite()))
		}
		for _, entry := range f.named {
			if child := entry.target.resolved(); child.kind() == reader.Index && s.hasRoom(ruleNestedIndex) {
				s.report(f, ruleNestedIndex.On(f.url()+" "+child.url(), msg.Arg("index", f.url()), msg.Arg("url", child.url())).
					At(f.cite().AtLine(entry.line, entry.target.requested), child.cite()))
			}
		}
	}
}

// cutShort says that the time ran out before the listed pages were examined.
func (s *survey) cutShort() {
	if s.unfinished = true; s.pages.Len() > 0 {
		s.pass.Report(ruleLimit.On("listed-pages", msg.Arg("problem", msg.New("sitemap.limit.pages-time"))))
	}
	s.pass.Skip(checks.Gap{})
}

func (s *survey) judgeReturnLinks() {
	links := s.pages.CheckLinks(s.complete() && !s.damaged, checks.MaxFindingsPerRule)
	for _, link := range links.OneWay {
		s.report(s.files[link.To.File], ruleHreflangReturn.On(link.From.URL+" "+link.To.URL, msg.Arg("from", link.From.URL), msg.Arg("to", link.To.URL)).
			At(s.listing(link.From), s.listing(link.To)))
	}
	s.pass.Omit(ruleHreflangReturn, links.Omitted)
	if links.Unlisted > 0 {
		s.pass.Note(msg.New("sitemap.note.unlisted-versions", msg.Arg("count", links.Unlisted)))
	}
	if links.Unfinished {
		s.pass.Report(ruleLimit.On("hreflang", msg.Arg("problem", msg.New("sitemap.limit.hreflang"))))
	}
	if links.Unfinished || s.damaged || !s.complete() {
		s.pass.Skip(checks.Gap{Rule: ruleHreflangReturn.ID})
	}
}
