package robots

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// One browser asks before the crawlers and another after them. If the second is
// refused, the server has tired of our address, whatever name we gave.
const (
	firstBrowser = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
	lastBrowser  = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:143.0) Gecko/20100101 Firefox/143.0"
)

const (
	probesAtOnce      = 3
	maxProbeRedirects = 5
	maxProbeBytes     = 256 << 10
	probeTimeout      = 10 * time.Second
	// A page under a quarter of the browser's, and shorter by this much, is another page.
	minMissingBytes = 4 << 10
)

// The outcomes of an [EdgeProbe].
const (
	edgeSame      = "same"
	edgeRefused   = "refused"
	edgeDifferent = "different"
	edgeUnknown   = "unknown"
)

const sourceEdge = "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers"

// A CDN can tell an imitation by its address, so these are only ever hints.
var (
	ruleEdgeRefused = checks.Rule{
		ID: "robots.edge-refused", Severity: checks.Notice, Basis: checks.BasisAdvice, Source: sourceEdge,
		Owner: checks.OwnerHosting, Effort: checks.EffortHours,
	}
	ruleEdgeDifferent = checks.Rule{
		ID: "robots.edge-different", Severity: checks.Notice, Basis: checks.BasisAdvice, Source: sourceEdge,
		Owner: checks.OwnerHosting, Effort: checks.EffortHours,
	}

	edgeRules = []checks.Rule{ruleEdgeRefused, ruleEdgeDifferent}
)

// EdgeProbe is what a request for the home page got under one crawler's name.
type EdgeProbe struct {
	Token string `json:"token"`
	// Status is 0 if no answer came.
	Status int `json:"status"`
	// Outcome compares the answer with a browser's: same, refused, different or unknown.
	Outcome string `json:"outcome"`
}

type probe struct {
	token, outcome string
	chain          fetch.Chain
	// closed is set if robots.txt keeps the crawler from the home page.
	closed bool
}

// edgeSurvey is the outcome of all probes.
type edgeSurvey struct {
	pass   *checks.Pass
	probes []probe
	// doubt says why refusals cannot be put down to the crawlers' names.
	doubt msg.Text
}

// surveyEdge asks for the home page under each crawler's name, if the options say so.
func surveyEdge(ctx context.Context, pass *checks.Pass, source robotstxt.Source) *edgeSurvey {
	survey := &edgeSurvey{pass: pass}
	if pass.Options.ProbeEdge {
		survey.probe(ctx, source.File)
	}
	if len(survey.probes) == 0 {
		pass.Skip(checks.Gap{Rule: ruleEdgeRefused.ID}, checks.Gap{Rule: ruleEdgeDifferent.ID})
	}
	for _, p := range survey.probes {
		survey.report(p)
	}
	return survey
}

func (s *edgeSurvey) probe(ctx context.Context, file *robotstxt.File) {
	browser := s.ask(ctx, firstBrowser)
	if !browser.Last().OK() {
		s.doubt = msg.New("robots.edge.doubt.browser", msg.Arg("outcome", checks.DescribeChain(browser)))
		return
	}
	requesting := slices.DeleteFunc(robotstxt.Crawlers(), func(c robotstxt.Crawler) bool { return c.ControlOnly || c.Retired })
	s.probes = checks.InParallel(requesting, probesAtOnce, func(crawler robotstxt.Crawler) probe {
		chain := s.ask(ctx, userAgentOf(crawler.Token))
		return probe{crawler.Token, compareAnswers(browser, chain), chain, !file.For(crawler.Token).Match("/").Allowed}
	})
	if own := s.pass.Home.Chain; !own.Last().OK() {
		s.doubt = msg.New("robots.edge.doubt.own", msg.Arg("outcome", checks.DescribeChain(own)))
	} else if again := s.ask(ctx, lastBrowser); !again.Last().OK() {
		s.doubt = msg.New("robots.edge.doubt.browser", msg.Arg("outcome", checks.DescribeChain(again)))
	}
	for i, p := range s.probes {
		if p.outcome != edgeSame && !s.doubt.IsZero() {
			s.probes[i].outcome = edgeUnknown
		}
	}
}

// ask never carries a crawler's name to another site.
func (s *edgeSurvey) ask(ctx context.Context, userAgent string) fetch.Chain {
	request := fetch.Request{URL: s.pass.Home.Origin + "/", UserAgent: userAgent, MaxBytes: maxProbeBytes, Timeout: probeTimeout}
	return s.pass.Fetch.Follow(ctx, request, fetch.Policy{
		MaxRedirects: maxProbeRedirects,
		Allow: func(_ []*fetch.Response, next *url.URL) bool {
			return checks.RootDomain(next.Hostname()) == s.pass.Site.Root()
		},
	})
}

// userAgentOf spells the name as the crawler's own requests do, since firewall rules mind letter case.
func userAgentOf(token string) string {
	product := map[string]string{"Googlebot": "Googlebot/2.1", "Bingbot": "bingbot/2.0", "CCBot": "CCBot/2.0"}[token]
	return "Mozilla/5.0 (compatible; " + cmp.Or(product, token+"/1.0") + ")"
}

func compareAnswers(browser, crawler fetch.Chain) string {
	page, got := browser.Last(), crawler.Last()
	switch {
	case got.Failure != "" && got.Failure != fetch.FailureBroken, got.Status == http.StatusTooManyRequests:
		return edgeUnknown // as likely our pace or our time as the name
	case crawler.Stop != "":
		return edgeDifferent
	case !got.OK():
		return edgeRefused
	case got.URL != page.URL, 4*got.Size < page.Size && page.Size-got.Size > minMissingBytes:
		return edgeDifferent
	}
	return edgeSame
}

func (s *edgeSurvey) report(p probe) {
	at := checks.Cite(p.chain.Hops[0]).AtLine(0, "User-Agent: "+userAgentOf(p.token))
	crawler := msg.Arg("crawler", p.token)
	switch {
	case p.outcome == edgeUnknown:
		s.pass.Skip(checks.Gap{Rule: ruleEdgeRefused.ID, Subject: p.token}, checks.Gap{Rule: ruleEdgeDifferent.ID, Subject: p.token})
	case p.closed: // the server does what robots.txt asks
	case p.outcome == edgeRefused:
		s.pass.Report(ruleEdgeRefused.On(p.token, crawler, msg.Arg("outcome", checks.DescribeChain(p.chain))).At(at))
	case p.outcome == edgeDifferent:
		s.pass.Report(ruleEdgeDifferent.On(p.token, crawler, msg.Arg("url", cmp.Or(p.chain.Next, p.chain.Last().URL)),
			msg.Arg("size", msg.Bytes(p.chain.Last().Size))).At(at))
	}
}
