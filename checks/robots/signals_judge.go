package robots

import (
	"cmp"
	"slices"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/internal/usage"
	"github.com/audit/audit/checks/robots/robotstxt"
)

func (s *signalSurvey) judge() {
	for i, found := range s.signals {
		if _, err := fetch.ParseURL(found.link); found.kind == kindRSL && err != nil {
			s.reportUnreadable(found, found.link, msg.New("robots.signals.fault.licence-address"))
		}
		for _, use := range usage.Uses() {
			s.compareWithOthers(found, use, s.signals[i+1:])
			if s.source.State.Seen() {
				s.compareWithRules(found, use)
			}
		}
		if found.kind == kindLLMs {
			s.judgeLLMs(found)
		}
	}
	if len(s.unseen) > 0 {
		s.pass.Skip(checks.Gap{Rule: ruleSignalsDisagree.ID}, checks.Gap{Rule: ruleSignalUnreadable.ID, Unfetched: true},
			checks.Gap{Rule: ruleSignalNotEnforced.ID, Unfetched: true}, checks.Gap{Rule: ruleSignalOverruled.ID, Unfetched: true})
	}
}

// crawlersFor returns the crawlers that serve a use and that robots.txt is known to
// steer. Those that follow another's rules, such as Googlebot-Image, would only repeat it.
func crawlersFor(use usage.Use) []robotstxt.Crawler {
	purpose := map[usage.Use]robotstxt.Purpose{
		usage.Search: robotstxt.PurposeSearch, usage.AIInput: robotstxt.PurposeAISearch, usage.Training: robotstxt.PurposeTraining,
	}[use]
	return slices.DeleteFunc(robotstxt.Crawlers(), func(c robotstxt.Crawler) bool {
		return c.Purpose != purpose || c.Retired || c.Obeys != robotstxt.ObeysYes || c.Verified == robotstxt.ByList || c.Fallback != ""
	})
}

func (s signal) names(token string) bool {
	return slices.ContainsFunc(s.agents, func(agent string) bool { return strings.EqualFold(agent, token) })
}

// addressees returns the crawlers of a use that the signal speaks to. A signal
// for all yields to one of its kind that names the crawler.
func (s *signalSurvey) addressees(found signal, use usage.Use) (tokens []string) {
	for _, crawler := range crawlersFor(use) {
		outranks := func(other signal) bool {
			return other.kind == found.kind && other.terms[use] != "" && other.names(crawler.Token)
		}
		if found.names(crawler.Token) || len(found.agents) == 0 && !slices.ContainsFunc(s.signals, outranks) {
			tokens = append(tokens, crawler.Token)
		}
	}
	return tokens
}

// splitByAccess sorts crawlers by whether they may read the path. It cites the first rule that keeps one out.
func (s *signalSurvey) splitByAccess(tokens []string, path string) (in, out []string, rule checks.Evidence) {
	for _, token := range tokens {
		decision := s.source.File.For(token).Match(path)
		if decision.Allowed {
			in = append(in, token)
			continue
		}
		if out = append(out, token); len(out) == 1 {
			rule = checks.Evidence{URL: s.source.URL}.AtLine(decision.Line, s.source.File.Text(decision.Line))
		}
	}
	return in, out, rule
}

func (s *signalSurvey) compareWithRules(found signal, use usage.Use) {
	answer := found.terms[use]
	if answer != usage.Yes && answer != usage.No {
		return
	}
	path := cmp.Or(found.path, "/")
	if found.directive != "" {
		path = found.at.URL
	}
	in, out, rule := s.splitByAccess(s.addressees(found, use), path)
	about := func(rule checks.Rule, crawlers []string) checks.Finding {
		return rule.On(found.subject(use), msg.Arg("signal", found.name()), msg.Arg("use", useText(use)), msg.Arg("crawlers", crawlers)).At(found.at)
	}
	switch isNoIndex := found.directive != "" && use == usage.Search; {
	case isNoIndex && len(in) > 0:
		s.pass.Report(about(ruleHomeNoIndex, in))
	case isNoIndex && len(out) > 0:
		s.pass.Report(about(ruleNoIndexHidden, out).At(rule))
	case answer == usage.No && len(in) > 0 && found.standing != standingDeFacto:
		s.pass.Report(about(ruleSignalNotEnforced, in))
	// A licence's permission is for those who take it up, and not reserving a right is no invitation.
	case answer == usage.Yes && len(out) > 0 && found.kind != kindRSL && found.kind != kindTDMRep:
		s.pass.Report(about(ruleSignalOverruled, out).At(rule))
	}
}

func (s *signalSurvey) compareWithOthers(found signal, use usage.Use, later []signal) {
	for _, other := range later {
		yes, no := found, other
		if found.terms[use] == usage.No {
			yes, no = other, found
		}
		if yes.terms[use] != usage.Yes || no.terms[use] != usage.No || yes.path != no.path {
			continue
		}
		refused := s.addressees(no, use)
		if slices.ContainsFunc(s.addressees(yes, use), func(token string) bool { return slices.Contains(refused, token) }) {
			s.pass.Report(ruleSignalsDisagree.On(yes.subject(use)+" / "+no.name(),
				msg.Arg("use", useText(use)), msg.Arg("allows", yes.name()), msg.Arg("refuses", no.name())).At(yes.at, no.at))
		}
	}
}

// judgeLLMs notices a guide for AI assistants that none of them may read.
func (s *signalSurvey) judgeLLMs(guide signal) {
	if in, out, rule := s.splitByAccess(s.addressees(guide, usage.AIInput), llmsPath); len(in) == 0 {
		s.pass.Report(ruleLLMsClosed.On(llmsPath, msg.Arg("crawlers", out)).At(guide.at, rule))
	}
}

func (s signal) subject(use usage.Use) string {
	return strings.Join(strings.Fields(s.name()+" "+s.path+" "+string(use)+" "+strings.Join(s.agents, ",")), " ")
}

func useText(use usage.Use) msg.Text { return msg.New("robots.signals.use." + string(use)) }
