package robots

import (
	"slices"
	"strings"
	"unicode"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// reportAgents finds User-agent lines that miss the crawler that they were written for.
// Names of bots that we do not know are left alone.
func (e *exam) reportAgents() {
	speller := newSpeller()
	plain := map[string]bool{}
	for _, group := range e.file.Groups {
		for _, agent := range group.Agents {
			plain[strings.ToLower(agent.Value)] = true
		}
	}
	for _, group := range e.file.Groups {
		for _, agent := range group.Agents {
			if !e.reportAgentText(agent, plain) {
				e.reportMisspeltToken(agent, group, speller)
			}
		}
	}
	e.reportRetiredTokens()
}

// reportAgentText reports whether the line holds a known token. plain holds all values of the file, in lower case.
func (e *exam) reportAgentText(agent robotstxt.Agent, plain map[string]bool) (holdsToken bool) {
	token, text := agent.Token(), e.file.Text(agent.Line)
	rest := agent.Value[len(token):]
	crawler, known := robotstxt.Lookup(token)
	unread := knownWords(rest)
	missed := slices.DeleteFunc(slices.Clone(unread), func(other string) bool { return e.standingOf(other).named() })
	report := func(fault, paste string, severity checks.Severity) {
		detail := msg.New("robots.agent-text."+fault, quote("token", token), quote("rest", strings.TrimSpace(rest)), msg.Arg("crawlers", some(missed, 5)))
		e.pass.Report(lineFinding(ruleAgentText, text, agent.Line, msg.Arg("fault", detail)).As(severity).At(e.at(agent.Line)).WithPaste(paste))
	}
	switch {
	case strings.ContainsFunc(agent.Value, isHidden): // reported as such
		return true
	case len(missed) > 0:
		report("missed", "", checks.Warning)
	case agent.Value == "":
		report("empty", "", checks.Warning)
	case token == robotstxt.AnyAgent && rest != "":
		report("extra", "", checks.Warning)
	case strings.HasPrefix(agent.Value, "*") && token == "":
		report("wildcard", "", checks.Warning)
	case known && (strings.HasPrefix(rest, "/") || rest == "*") && !plain[strings.ToLower(token)]:
		severity := checks.Warning
		if crawler.Operator == "Google" { // whose parser is the one that forgives it
			severity = checks.Notice
		}
		report("extra", rewritten(text, "User-agent", crawler.Token), severity)
	case known && strings.HasPrefix(rest, ","):
		report("extra", "", checks.Warning)
	}
	return known && !strings.HasPrefix(rest, " ") || len(unread) > 0
}

// knownWords returns the known tokens among the words of text.
func knownWords(text string) []string {
	var tokens []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;()|"'`, r) }) {
		word, _, _ = strings.Cut(word, "/")
		if crawler, known := robotstxt.Lookup(word); known && !slices.Contains(tokens, crawler.Token) {
			tokens = append(tokens, crawler.Token)
		}
	}
	return tokens
}

func (e *exam) reportMisspeltToken(agent robotstxt.Agent, group robotstxt.Group, speller speller) {
	name, _, _ := strings.Cut(agent.Value, "/")
	text := e.file.Text(agent.Line)
	meant := speller.nearest(name)
	paste := rewritten(text, "User-agent", meant)
	if meant == "" {
		meant, paste = productToken(name), ""
	}
	if meant == "" {
		return
	}
	severity := checks.Warning
	if e.standingOf(meant).named() {
		// Block lists often hold variants of a name beside the right one, which does no harm.
		if paste == "" || group.Names(meant) {
			return
		}
		severity, paste = checks.Notice, ""
	}
	finding := ruleMisspeltToken.On(agent.Value, lineArg("line", agent.Line), quote("found", agent.Value), msg.Arg("crawler", meant))
	e.pass.Report(finding.As(severity).At(e.at(agent.Line)).WithPaste(paste))
}

func (e *exam) reportRetiredTokens() {
	for _, s := range e.standings {
		if !s.Retired || !s.named() {
			continue
		}
		state := "robots.retired-token.covered"
		if s.keptOut() && !e.standingOf(s.Successor).keptOut() {
			state = "robots.retired-token.uncovered"
		}
		finding := ruleRetiredToken.On(s.Token, msg.Arg("crawler", s.Token), msg.Arg("operator", s.Operator),
			msg.Arg("state", msg.New(state, msg.Arg("successor", s.Successor))))
		e.pass.Report(finding.At(e.at(e.agentLine(s.Token))))
	}
}

// agentLine returns the first line that names the token, or 0.
func (e *exam) agentLine(token string) int {
	for _, group := range e.file.Groups {
		if i := slices.IndexFunc(group.Agents, func(agent robotstxt.Agent) bool { return agent.Names(token) }); i >= 0 {
			return group.Agents[i].Line
		}
	}
	return 0
}
