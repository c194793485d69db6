package robots

import (
	"math"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

const secondsPerDay = 24 * 60 * 60

var keyPattern = regexp.MustCompile(`^[A-Za-z][\w-]*$`)

// extensionKeys are outside the standard, and sound: some crawler reads each.
var extensionKeys = []string{
	"content-signal", "content-usage", "license", "host", "clean-param", "request-rate", "visit-time",
}

// reportSyntax finds the lines that do not do what their author meant.
func (e *exam) reportSyntax() {
	inGroup := false
	for line := range e.file.Lines() {
		inGroup = inGroup || line.Kind == robotstxt.KindUserAgent
		switch {
		case line.Lost:
			return
		case line.Kind == robotstxt.KindBlank:
		case line.Cut:
			e.reportLine(ruleLongLine, line, "")
		case e.reportHiddenCharacters(line):
		case line.Kind == robotstxt.KindInvalid:
			e.reportLine(ruleInvalidLine, line, "")
		case line.Kind == robotstxt.KindOther:
			e.reportOtherRecord(line)
		default:
			e.reportRecord(line, inGroup)
		}
	}
}

// reportLine takes the line's text as the subject, so that the finding stays the same when the line moves.
func (e *exam) reportLine(rule checks.Rule, line robotstxt.Line, paste string, arguments ...msg.Argument) {
	e.pass.Report(lineFinding(rule, line.Text, line.Number, arguments...).At(e.at(line.Number)).WithPaste(paste))
}

func lineFinding(rule checks.Rule, text string, number int, arguments ...msg.Argument) checks.Finding {
	return rule.On(strings.TrimSpace(text), append(arguments, lineArg("line", number))...)
}

// rewritten returns the line with another key and value, and its comment kept.
func rewritten(text, key, value string) string {
	record := strings.TrimSpace(key + ": " + value)
	if start := strings.IndexByte(text, '#'); start >= 0 {
		return record + " " + text[start:]
	}
	return record
}

func (e *exam) reportRecord(line robotstxt.Line, inGroup bool) {
	key := line.Kind.Key()
	switch {
	case line.Misspelt && !keyPattern.MatchString(strings.Replace(line.Key, " ", "-", 1)):
		// As in "Sitemap https://…", where the colon that splits the line is the URL's.
		e.reportLine(ruleInvalidLine, line, "")
		return
	case line.Misspelt && line.Kind == robotstxt.KindSitemap && strings.HasPrefix(line.Value, "//"):
		scheme := line.Key[strings.LastIndexByte(line.Key, ' ')+1:]
		e.reportLine(ruleInvalidLine, line, rewritten(line.Text, key, scheme+":"+line.Value))
		return
	case line.Misspelt:
		e.reportLine(ruleMisspeltKey, line, rewritten(line.Text, key, line.Value), quote("found", line.Key), msg.Arg("key", key),
			msg.Arg("effect", msg.New("robots.misspelt-key.forgiven")))
	case line.NoColon:
		e.reportLine(ruleMissingColon, line, rewritten(line.Text, key, line.Value), msg.Arg("key", key))
	}
	switch {
	case line.Kind == robotstxt.KindSitemap:
		if address, err := url.Parse(line.Value); line.Value == "" || err == nil && (address.Scheme == "" || address.Host == "") {
			e.reportLine(ruleSitemapURL, line, e.fullSitemapLine(line.Value))
		}
	case line.Kind.IsRule() && !inGroup:
		e.reportLine(ruleOutsideGroup, line, "")
	case line.Kind.IsRule():
		e.reportPath(line)
	}
}

func (e *exam) reportOtherRecord(line robotstxt.Line) {
	key := strings.ToLower(line.Key)
	switch meant := nearestKey(key); {
	case key == "noindex" || key == "nofollow":
		e.reportLine(ruleNoindex, line, "", quote("key", line.Key))
	case key == "crawl-delay" && line.NoColon:
		e.reportLine(ruleInvalidLine, line, rewritten(line.Text, line.Key, line.Value))
	case key == "crawl-delay":
		e.reportCrawlDelay(line)
	case slices.Contains(extensionKeys, key) && !line.NoColon:
	case meant != "":
		e.reportLine(ruleMisspeltKey, line, rewritten(line.Text, meant, line.Value), quote("found", line.Key), msg.Arg("key", meant),
			msg.Arg("effect", msg.New("robots.misspelt-key.ignored")))
	case line.NoColon || !keyPattern.MatchString(key) || strings.HasPrefix(line.Value, "//"):
		e.reportLine(ruleInvalidLine, line, "")
	default:
		e.reportLine(ruleUnknownKey, line, "", quote("key", line.Key))
	}
}

func nearestKey(key string) string {
	for _, standard := range []string{"User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay"} {
		if withinEdits(squash(key), squash(standard), 1+len(standard)/8) {
			return standard
		}
	}
	return ""
}

func (e *exam) reportCrawlDelay(line robotstxt.Line) {
	seconds, err := strconv.ParseFloat(line.Value, 64)
	switch {
	case err != nil || seconds < 0 || math.IsNaN(seconds):
		effect := msg.Arg("effect", msg.New("robots.crawl-delay.invalid", quote("value", line.Value)))
		e.pass.Report(lineFinding(ruleCrawlDelay, line.Text, line.Number, effect).As(checks.Warning).At(e.at(line.Number)))
	case seconds > 0:
		pages := msg.Arg("count", max(1, int(secondsPerDay/max(seconds, 0.001))))
		e.reportLine(ruleCrawlDelay, line, "", msg.Arg("effect", msg.New("robots.crawl-delay.limits", pages)))
	}
}

// fullSitemapLine completes a path from the site's root. It returns "" for any other value, and for a local file.
func (e *exam) fullSitemapLine(value string) string {
	if e.pass.Home.Origin == "" || !strings.HasPrefix(value, "/") || strings.HasPrefix(value, "//") {
		return ""
	}
	return "Sitemap: " + e.pass.Home.Origin + value
}
