package robots

import (
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// reportAccess judges whom the file keeps out and whom it lets in. With no
// policy, a block on an AI crawler is a choice, and is only shown.
func (e *exam) reportAccess() {
	for _, s := range e.standings {
		switch {
		case s.wanted == WantedOut && s.departs():
			e.reportUnwanted(s)
		case s.wanted == WantedOut || !s.keptOut():
		case s.isMainSearch():
			e.reportBarrier(ruleSearchBlocked, s, e.searchSeverity(s))
		case s.wanted == WantedIn:
			e.reportBarrier(rulePolicyBlocked, s, s.departure())
		case !s.Purpose.IsAI() && !e.sharesBarrierWithSearch(s):
			e.reportBarrier(ruleServiceBlocked, s, checks.Notice)
		}
		e.reportIgnoredBlock(s)
	}
	e.skipUnjudged()
}

// skipUnjudged keeps a change of policy from passing for a fix.
func (e *exam) skipUnjudged() {
	if !e.policy.isSet() {
		e.pass.Skip(checks.Gap{Rule: rulePolicyBlocked.ID}, checks.Gap{Rule: rulePolicyOpen.ID})
		return
	}
	for _, s := range e.standings {
		switch {
		case s.wanted == WantedOut && s.keptOut() && s.isMainSearch():
			e.pass.Skip(checks.Gap{Rule: ruleSearchBlocked.ID, Subject: s.Token})
		case s.wanted != WantedIn && s.keptOut():
			e.pass.Skip(checks.Gap{Rule: rulePolicyBlocked.ID, Subject: s.Token})
		case s.wanted != WantedOut && !s.shutOut():
			e.pass.Skip(checks.Gap{Rule: rulePolicyOpen.ID, Subject: s.Token})
		}
	}
}

func (e *exam) reportBarrier(rule checks.Rule, s *standing, severity checks.Severity) {
	line, extent := s.barrier()
	finding := rule.On(s.Token, msg.Arg("crawler", s.Token), msg.Arg("use", s.use()), lineArg("line", line), msg.Arg("extent", extent))
	e.pass.Report(finding.As(severity).At(e.at(line)))
}

// searchSeverity is milder where the page that visitors land on stays open, since such a
// file lists what may be read on purpose, and for a file that governs only http:// URLs.
func (e *exam) searchSeverity(s *standing) checks.Severity {
	home := e.pass.Home.Chain
	landingOpen := s.home.Allowed || len(home.Hops) > 1 && e.pass.Home.Elsewhere == "" && s.rules.Match(home.Last().URL).Allowed
	if landingOpen || e.source.Secure != nil {
		return checks.Warning
	}
	return checks.Error
}

// sharesBarrierWithSearch reports whether the line that keeps the crawler out is already reported for a search engine.
func (e *exam) sharesBarrierWithSearch(s *standing) bool {
	line, _ := s.barrier()
	return slices.ContainsFunc(e.standings, func(search *standing) bool {
		return search.isMainSearch() && (!search.home.Allowed && search.home.Line == line || !search.rest.Allowed && search.rest.Line == line)
	})
}

func (e *exam) reportUnwanted(s *standing) {
	state := msg.New("robots.policy-open.all")
	if s.verdict.Access == robotstxt.Partial {
		state = msg.New("robots.policy-open.part")
	}
	finding := rulePolicyOpen.On(s.Token, msg.Arg("crawler", s.Token), msg.Arg("use", s.use()), msg.Arg("extent", state))
	if len(s.verdict.Open) == 0 || !s.named() { // else its own Allow rules would outrank the new one
		finding = finding.WithPaste("User-agent: " + s.Token + "\nDisallow: /")
	}
	if s.verdict.Access == robotstxt.Partial { // its first Disallow is not the fault: the group is
		finding = finding.At(e.at(e.agentLine(s.rules.Group)))
	}
	e.pass.Report(finding.As(s.departure()).At(e.at(s.verdict.Line)))
}

// reportIgnoredBlock warns of a block, aimed at this crawler, that it may not heed.
func (e *exam) reportIgnoredBlock(s *standing) {
	aimed := s.named() || s.wanted == WantedOut
	if !aimed || !s.keptOut() || s.wanted == WantedIn || s.Obeys != robotstxt.ObeysNo && s.Obeys != robotstxt.ObeysDisputed {
		return
	}
	line, _ := s.barrier()
	reason := msg.New("robots.block-ignored.obeys-"+string(s.Obeys), msg.Arg("operator", s.Operator))
	e.pass.Report(ruleBlockIgnored.On(s.Token, msg.Arg("crawler", s.Token), lineArg("line", line), msg.Arg("reason", reason)).At(e.at(line)))
}

// use names the crawler's operator and purpose, to stand in brackets.
func (s *standing) use() msg.Text {
	return msg.New("robots.use."+string(s.Purpose), msg.Arg("operator", s.Operator))
}
