package sitemap

import (
	"net/http"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/fetch"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/sitemap/internal/reader"
)

// reportFaults turns what the reader found into findings.
func (s *survey) reportFaults(f *file) {
	if len(f.content.Faults) == 0 {
		return
	}
	rules := map[string]checks.Rule{}
	for _, rule := range allRules() {
		rules[strings.TrimPrefix(rule.ID, "sitemap.")] = rule
	}
	for _, fault := range f.content.Faults {
		rule := rules[fault.Problem.Rule()]
		s.damaged = s.damaged || rule == ruleMalformed || fault.Problem == reader.InvalidBytes
		if s.hasRoom(rule) {
			s.report(f, findingOf(f, rule, fault))
		} else if rule.Severity.AtLeast(f.worst) {
			f.worst = rule.Severity
		}
	}
	for problem, count := range f.content.Omitted {
		s.pass.Omit(rules[problem.Rule()], count)
	}
}

func findingOf(f *file, rule checks.Rule, fault reader.Fault) checks.Finding {
	problem := msg.New("sitemap."+string(fault.Problem), argumentsOf(fault)...)
	if fault.Page != "" && fault.Page != fault.Value && !strings.HasPrefix(string(fault.Problem), "url-") {
		problem = msg.New("sitemap.in-entry", msg.Arg("problem", problem), msg.Arg("page", fault.Page))
	}
	// A date's value changes from day to day while the fault stays.
	_, variant, _ := strings.Cut(string(fault.Problem), ".")
	subject := []string{f.url(), fault.Page, variant, fault.Tag}
	if rule == ruleHreflang || rule == ruleMalformed || rule == ruleNamespace {
		subject = append(subject, fault.Value)
	}
	finding := rule.On(strings.Join(strings.Fields(strings.Join(subject, " ")), " "), msg.Arg("problem", problem))
	if isMinor(fault) {
		finding = finding.As(checks.Warning)
	}
	if fault.Want != "" {
		finding = finding.WithPaste(declaration(fault))
	}
	trail := []checks.Evidence{f.cite()}
	if !f.isSitemap() {
		trail = f.trail()
	}
	trail[0] = trail[0].AtLine(fault.Line, fault.Excerpt)
	return finding.At(trail...)
}

func argumentsOf(fault reader.Fault) []msg.Argument {
	arguments := []msg.Argument{msg.Arg("value", fault.Value)}
	if fault.Value == "" {
		arguments[0] = msg.Arg("value", `""`)
	}
	if fault.Tag != "" {
		arguments = append(arguments, msg.Arg("tag", fault.Tag))
	}
	if fault.Want != "" {
		arguments = append(arguments, msg.Arg("want", fault.Want))
	}
	if fault.Count != 0 {
		arguments = append(arguments, msg.Arg("count", fault.Count))
	}
	return arguments
}

// isMinor reports the cases of an error rule in which the pages are usually still read.
func isMinor(fault reader.Fault) bool {
	switch fault.Problem {
	case reader.GzipTrailing, reader.OldNamespace:
		return true
	case reader.OtherEncoding: // Most charsets agree with UTF-8 on the characters of a URL.
		return fault.Value != "UTF-16"
	case reader.WrongNamespace:
		return strings.Contains(fault.Want, "google.com") || strings.HasSuffix(fault.Want, "xhtml")
	}
	return false
}

// declaration is the namespace declaration that mends the fault.
func declaration(fault reader.Fault) string {
	if prefix, _, prefixed := strings.Cut(fault.Tag, ":"); prefixed {
		return "xmlns:" + prefix + `="` + fault.Want + `"`
	}
	return `xmlns="` + fault.Want + `"`
}

// reportUnread reports a named file whose request gave no body to read.
func (s *survey) reportUnread(f *file) {
	last, answer := f.chain.Last(), f.answer()
	finding := ruleMissing.On(f.url(), msg.Arg("url", f.url()), msg.Arg("answer", answer))
	switch {
	case last.Failure == fetch.FailureEncoding:
		finding = ruleCompression.On(f.url(), msg.Arg("problem", msg.New("sitemap."+string(reader.GzipDamaged))))
	case !f.unseen():
	case f.outOfTime || last.Denied() || last.Failure.Ours() || last.Status == http.StatusTooManyRequests || !s.isOwn(last.URL):
		finding = ruleUnseen.On(f.url(), msg.Arg("url", f.url()), msg.Arg("answer", answer))
	default:
		finding = ruleUnavailable.On(f.url(), msg.Arg("url", f.url()), msg.Arg("answer", answer))
		if last.Failure == fetch.FailureTimeout { // Search engines may wait longer than we do.
			finding = finding.As(checks.Warning)
		}
	}
	s.report(f, finding.At(f.trail()...))
}

// answer says what the request for the file got.
func (f *file) answer() msg.Text {
	if f.outOfTime {
		return checks.Describe(&fetch.Response{Failure: fetch.FailureDeadline})
	}
	return checks.DescribeChain(f.chain)
}

func (s *survey) reportLimit(f *file, problem msg.Text) {
	s.report(f, ruleLimit.On(f.url(), msg.Arg("problem", problem)).At(f.cite()))
}
