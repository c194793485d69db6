package robots

import (
	"slices"
	"strings"

	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

const (
	// maxComparedRules bounds the rules of one group that are tried against another.
	maxComparedRules = 1000
	maxPastedRules   = 30
)

// reportGroups finds groups that reach further, or less far, than they seem to.
func (e *exam) reportGroups() {
	var others []robotstxt.Line
	for line := range e.file.Lines() {
		if line.Lost {
			break
		}
		if line.Kind == robotstxt.KindOther || line.Kind == robotstxt.KindSitemap {
			others = append(others, line)
		}
	}
	for _, group := range e.file.Groups {
		e.reportJoinedGroups(group, others)
	}
	e.reportEmptyGroup(others)
	e.reportDroppedRules()
}

// reportJoinedGroups finds User-agent lines that look like a group of their own,
// such as one with only a Crawl-delay, and so take on the blocks of the next.
func (e *exam) reportJoinedGroups(group robotstxt.Group, others []robotstxt.Line) {
	block := slices.IndexFunc(group.Rules, func(rule robotstxt.Rule) bool { return !rule.Allow && rule.Pattern != "" })
	if block < 0 {
		return
	}
	for i, next := range group.Agents[1:] {
		agent, rule := group.Agents[i], group.Rules[block]
		j, _ := slices.BinarySearchFunc(others, agent.Line, func(line robotstxt.Line, number int) int { return line.Number - number })
		if j == len(others) || others[j].Number > next.Line {
			continue
		}
		finding := ruleJoinedGroups.On(agent.Value, quote("agent", agent.Value), quote("key", others[j].Key),
			quote("rule", ruleText(rule)), lineArg("line", rule.Line))
		e.pass.Report(finding.At(e.at(agent.Line), e.at(others[j].Number), e.at(next.Line), e.at(rule.Line)))
	}
}

// reportEmptyGroup finds names at the end of the file with nothing below them.
func (e *exam) reportEmptyGroup(others []robotstxt.Line) {
	if len(e.file.Groups) == 0 || e.file.Size() > robotstxt.MaxBytes {
		return
	}
	group := e.file.Groups[len(e.file.Groups)-1]
	last := group.Agents[len(group.Agents)-1]
	hasRecord := slices.ContainsFunc(others, func(line robotstxt.Line) bool { return line.Number > last.Line && line.Kind == robotstxt.KindOther })
	if len(group.Rules) == 0 && !hasRecord && last.Token() != robotstxt.AnyAgent && last.Value != "" {
		e.pass.Report(ruleEmptyGroup.On(last.Value, quote("agent", last.Value), lineArg("line", last.Line)).At(e.at(last.Line)))
	}
}

// reportDroppedRules finds what a crawler can read only because its own group replaces the general one.
func (e *exam) reportDroppedRules() {
	general := e.file.FirstOf(robotstxt.AnyAgent)
	if !general.Match(samplePath("/")).Allowed {
		return // the file admits crawlers by name, so the difference is meant
	}
	for _, s := range e.standings {
		if !s.named() || s.IgnoresAnyAgent || s.Retired {
			continue
		}
		dropped := openTo(s, general.Verdict())
		if len(dropped) == 0 {
			continue
		}
		finding := ruleDroppedRules.On(s.Token, msg.Arg("crawler", s.Token), msg.Arg("paths", somePaths(dropped, 3)))
		if len(dropped) <= maxPastedRules {
			var lines []string
			for _, rule := range dropped {
				lines = append(lines, ruleText(rule))
			}
			finding = finding.WithPaste(strings.Join(lines, "\n"))
		}
		e.pass.Report(finding.At(e.at(e.agentLine(s.Token)), e.at(dropped[0].Line)))
	}
}

// openTo returns the Disallow rules of another's verdict that close what the
// crawler may read, unless it has an Allow for that very path.
func openTo(s *standing, other robotstxt.Verdict) []robotstxt.Rule {
	if s.verdict.Approximate {
		return nil
	}
	own := map[string]bool{}
	for _, rule := range s.rules.All() {
		own[rule.Pattern] = true
	}
	var open []robotstxt.Rule
	tried := 0
	for _, rule := range other.Closed {
		if own[rule.Pattern] {
			continue
		}
		if tried++; tried > maxComparedRules {
			break
		}
		if s.rules.Match("https://site.invalid" + samplePath(rule.Pattern)).Allowed {
			open = append(open, rule)
		}
	}
	return open
}
