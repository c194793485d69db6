package robots

import (
	"slices"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

const (
	// A crawler's data lists this many rules, or this many bytes of patterns.
	maxListedRules        = 1000
	maxListedPatternBytes = 100 << 10

	// wildcardFiller stands for a wildcard in a sample path. No real rule holds it.
	wildcardFiller = "%00"
)

// standing is how one crawler stands with the file and with the client.
type standing struct {
	robotstxt.Crawler
	rules   robotstxt.Rules
	verdict robotstxt.Verdict
	wanted  Wanted
	// home and rest decide the home page, and a page that no rule singles out.
	home, rest robotstxt.Decision
	reach      *robotstxt.Reach
	// deniedContent is set if the crawler may not read content that Googlebot may.
	deniedContent bool
}

func newStanding(file *robotstxt.File, crawler robotstxt.Crawler, wanted Wanted) *standing {
	rules := file.For(crawler.Token)
	return &standing{
		Crawler: crawler, rules: rules, verdict: rules.Verdict(), wanted: wanted,
		home: rules.Match("/"), rest: rules.Match(samplePath("/")),
	}
}

// samplePath returns a path that the pattern matches, and that others are unlikely to.
func samplePath(pattern string) string {
	path, anchored := strings.CutSuffix(pattern, "$")
	if !anchored {
		path += "*"
	}
	if strings.HasPrefix(path, "*") {
		path = "/" + path
	}
	return strings.ReplaceAll(path, "*", wildcardFiller)
}

// shutOut reports whether the crawler may read no page, though perhaps a file such as ads.txt.
func (s *standing) shutOut() bool {
	return !s.home.Allowed && !s.rest.Allowed &&
		!slices.ContainsFunc(s.verdict.Open, func(rule robotstxt.Rule) bool { return !isHousekeeping(rule.Pattern) })
}

// keptOut reports whether the crawler is denied the home page, or all but chosen parts of the site.
func (s *standing) keptOut() bool { return !s.home.Allowed || !s.rest.Allowed }

// barrier returns the line that keeps the crawler out, and words how far it goes.
func (s *standing) barrier() (line int, extent msg.Text) {
	switch {
	case s.shutOut():
		return s.home.Line, msg.New("robots.extent.all")
	case !s.rest.Allowed:
		return s.rest.Line, msg.New("robots.extent.all-but", msg.Arg("paths", somePaths(s.verdict.Open, 3)))
	}
	return s.home.Line, msg.New("robots.extent.home")
}

// isMainSearch picks out the two search engines that no public site can do without.
func (s *standing) isMainSearch() bool { return s.Token == "Googlebot" || s.Token == "Bingbot" }

// isSpecialist picks out crawlers that sites admit to only a part of their pages as a matter of course.
func (s *standing) isSpecialist() bool {
	return s.Token == "Googlebot-Image" || s.Token == "Googlebot-News" || s.Purpose == robotstxt.PurposeAds
}

// named reports whether a group names the crawler itself.
func (s *standing) named() bool { return s.rules.Group == s.Token }

// departure is the severity of a departure from the policy. It is mild where a
// rule may change nothing, or where little is known of the crawler.
func (s *standing) departure() checks.Severity {
	if s.Retired || s.Obeys != robotstxt.ObeysYes || s.Verified == robotstxt.ByList {
		return checks.Notice
	}
	return checks.Warning
}

// departs reports whether the crawler's access as a whole is other than the policy wants.
func (s *standing) departs() bool {
	return s.wanted == WantedOut && !s.shutOut() || s.wanted == WantedIn && s.keptOut()
}

// lostContent returns the rules that close listed pages, but for routine ones.
func (s *standing) lostContent() []robotstxt.Closure {
	if s.reach == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.reach.Closed), func(c robotstxt.Closure) bool { return isRoutine(c.Rule.Pattern) })
}

func (s *standing) data(seen bool) Crawler {
	crawler := Crawler{Token: s.Token, Operator: s.Operator, Purpose: s.Purpose, Retired: s.Retired, Verdict: Unknown, Rules: []Rule{}, Wanted: s.wanted}
	if !seen {
		return crawler
	}
	crawler.Verdict, crawler.Group, crawler.Line = Verdict(s.verdict.Access), s.rules.Group, s.verdict.Line
	crawler.Routine, crawler.ShutOut = crawler.Verdict == Partial && s.closesOnlyRoutine(), s.shutOut()
	pagesByLine := map[int]int{}
	if s.reach != nil {
		crawler.Reach = &Reach{Pages: s.reach.Tested, Allowed: s.reach.Allowed}
		for _, closure := range s.reach.Closed {
			pagesByLine[closure.Rule.Line] = closure.URLs
		}
	}
	size := 0
	for _, rule := range s.verdict.Closed {
		if size += len(rule.Pattern); size > maxListedPatternBytes || len(crawler.Rules) == maxListedRules {
			break
		}
		crawler.Rules = append(crawler.Rules, Rule{msg.Visible(rule.Pattern), rule.Line, isRoutine(rule.Pattern), pagesByLine[rule.Line]})
	}
	crawler.RulesOmitted = len(s.verdict.Closed) - len(crawler.Rules)
	return crawler
}
