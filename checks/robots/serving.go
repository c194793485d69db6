package robots

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

const (
	// fileSubject is the subject of findings about the file as a whole.
	fileSubject = "robots.txt"
	// maxCacheLife is how long RFC 9309 lets a crawler keep a copy.
	maxCacheLife = 24 * time.Hour
)

// reportFetch says what the server's answer means to crawlers.
func (e *exam) reportFetch() {
	chain := e.source.Chain
	switch last := chain.Last(); {
	case e.source.State == robotstxt.Found:
		e.reportHeaders()
	case e.redirectsAstray():
		e.reportAnswer(ruleRedirect)
		e.skipFile()
	case e.source.State == robotstxt.Missing:
		e.reportAnswer(ruleMissing)
	case e.source.State == robotstxt.Denied:
		e.reportUnseen(ruleDenied, "denied")
	case last.Failure.Ours():
		e.reportUnseen(ruleNotSeen, "not-seen")
	case last.Status == 0 && e.pass.Home.Chain.Last().Status == 0:
		e.reportUnseen(ruleSiteDown, "site-down")
	default:
		e.reportUnseen(ruleOutage, "outage")
	}
}

func (e *exam) redirectsAstray() bool {
	return e.source.State == robotstxt.Missing && e.source.Chain.Last().Status/100 == 3
}

// skipFile keeps the faults of a file that can no longer be read from passing for fixed.
func (e *exam) skipFile() {
	for _, evidence := range e.askedAndAnswered() {
		e.pass.Skip(checks.Gap{URL: evidence.URL})
	}
}

func (e *exam) reportAnswer(rule checks.Rule) {
	e.pass.Report(rule.On(fileSubject, e.answer()).At(e.askedAndAnswered()...))
}

func (e *exam) reportUnseen(rule checks.Rule, summary string) {
	e.reportAnswer(rule)
	e.pass.Unknown()
	e.pass.Summarize(msg.New("robots.summary."+summary, e.answer()))
}

func (e *exam) answer() msg.Argument { return msg.Arg("answer", checks.DescribeChain(e.source.Chain)) }

// askedAndAnswered cites the file's own address and, after a redirect, where that led.
func (e *exam) askedAndAnswered() []checks.Evidence {
	if hops := e.source.Chain.Hops; len(hops) > 1 {
		return []checks.Evidence{checks.Cite(hops[0]), e.whole}
	}
	return []checks.Evidence{e.whole}
}

func (e *exam) reportHeaders() {
	response := e.source.Chain.Last()
	if secure := e.source.Secure; secure != nil {
		answer := msg.Arg("answer", checks.DescribeChain(*secure))
		e.pass.Report(ruleHTTPOnly.On(fileSubject, answer).At(checks.Cite(secure.Hops[0]), e.whole))
	}
	if e.file.IsStandIn() {
		return
	}
	if mediaType := response.MediaType(); mediaType != "text/plain" && mediaType != "" && e.file.Size() > 0 {
		e.pass.Report(ruleContentType.On(fileSubject, quote("type", mediaType)).At(e.whole))
	}
	if life := cacheLife(response.Header); life > maxCacheLife {
		e.pass.Report(ruleLongCache.On(fileSubject, msg.Arg("life", life)).At(e.whole))
	}
}

// cacheLife is how long the headers let a crawler, or a cache before it, keep the response.
func cacheLife(header http.Header) time.Duration {
	life, stated := time.Duration(0), false
	for directive := range strings.SplitSeq(strings.ToLower(strings.Join(header.Values("Cache-Control"), ",")), ",") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(directive), "="); {
		case name == "no-store", name == "no-cache" && value == "":
			return 0
		case name == "max-age", name == "s-maxage":
			seconds, _ := strconv.ParseInt(strings.Trim(value, `"`), 10, 32) // too large a number gives the largest
			life, stated = max(life, time.Duration(seconds)*time.Second), true
		}
	}
	expires, expiresErr := http.ParseTime(header.Get("Expires"))
	date, dateErr := http.ParseTime(header.Get("Date"))
	if stated || expiresErr != nil || dateErr != nil {
		return life
	}
	return expires.Sub(date).Round(time.Minute)
}

// showLimits says plainly what the file cannot tell.
func (e *exam) showLimits() {
	e.pass.Show(checks.Block{Text: msg.New("robots.cannot-show"), Tone: checks.ToneNeutral})
	if e.source.State == robotstxt.Found {
		e.pass.Note(msg.New("robots.note.method", msg.Arg("url", e.source.URL)))
	}
	e.pass.Note(msg.New("robots.note.statuses"))
	if elsewhere := e.pass.Home.Elsewhere; elsewhere != "" {
		e.pass.Note(msg.New("robots.note.elsewhere", msg.Arg("url", elsewhere)))
	}
}
