package robots

import (
	"strconv"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// maxQuotedRunes bounds a pattern or a name that is quoted in a sentence or a table.
const maxQuotedRunes = 100

// exam is the examination of one robots.txt, fetched or local.
type exam struct {
	pass *checks.Pass
	// source has no Chain if the file is local.
	source robotstxt.Source
	file   *robotstxt.File
	// whole is the file as evidence.
	whole     checks.Evidence
	policy    policy
	standings []*standing
	pages     []keyPage
	history   History
	// cited holds the lines that findings rest on, for the listing.
	cited map[int]bool
}

func newExam(pass *checks.Pass, source robotstxt.Source, whole checks.Evidence) (*exam, error) {
	policy, err := newPolicy(pass.Options)
	if err != nil {
		return nil, err
	}
	e := &exam{pass: pass, source: source, file: source.File, whole: whole, policy: policy, cited: map[int]bool{}}
	for _, crawler := range robotstxt.Crawlers() {
		e.standings = append(e.standings, newStanding(e.file, crawler, policy.wants(crawler)))
	}
	return e, nil
}

// examine judges and shows a file whose rules are known.
func (e *exam) examine() {
	if e.reportFormat() {
		e.reportSyntax()
		e.reportAgents()
		e.reportGroups()
		e.reportConflicts()
	} else {
		e.skipFile()
	}
	e.reportAccess()
	e.reportContent()
	e.reportPages()
	e.summarize()
	e.showCrawlers()
	e.showClosedPaths()
	e.showPages()
	e.showListing()
	e.trackVerdicts()
}

// at cites a line of the file, or the whole file for line 0.
func (e *exam) at(line int) checks.Evidence {
	if line == 0 {
		return e.whole
	}
	e.cited[line] = true
	return e.whole.AtLine(line, e.file.Text(line))
}

func (e *exam) standingOf(token string) *standing {
	for _, s := range e.standings {
		if s.Token == token {
			return s
		}
	}
	return nil
}

func (e *exam) trackVerdicts() {
	verdicts := make(map[string]string, len(e.standings))
	for _, s := range e.standings {
		verdicts[s.Token] = string(s.verdict.Access)
	}
	e.pass.Track(checks.Tracked{Topic: "robots.verdict", URL: e.source.URL, Values: verdicts})
}

// quote bounds text from the file for use in a sentence.
func quote(name, text string) msg.Argument { return msg.Arg(name, msg.Clip(text, maxQuotedRunes)) }

// lineArg prints a line number as an editor does, with no thousands separator.
func lineArg(name string, line int) msg.Argument { return msg.Arg(name, strconv.Itoa(line)) }

// some lists the first few names, and counts the rest.
func some(names []string, limit int) msg.Text { return firstFew(names, limit, msg.Of[string]) }

// somePaths is [some] for patterns, which it sets as code.
func somePaths(rules []robotstxt.Rule, limit int) msg.Text {
	return firstFew(rules, limit, func(rule robotstxt.Rule) msg.Text {
		return msg.New("robots.code", msg.Arg("text", msg.Clip(rule.Pattern, maxCellRunes)))
	})
}

func firstFew[T any](items []T, limit int, word func(T) msg.Text) msg.Text {
	var list []msg.Text
	for i, item := range items {
		if i == limit && len(items) > limit+1 { // "and 1 more" would save nothing
			return msg.Of(append(list, msg.New("robots.more", msg.Arg("count", len(items)-limit))))
		}
		list = append(list, word(item))
	}
	return msg.Of(list)
}

// ruleText writes a rule in its standard form.
func ruleText(rule robotstxt.Rule) string {
	if rule.Allow {
		return "Allow: " + rule.Pattern
	}
	return "Disallow: " + rule.Pattern
}
