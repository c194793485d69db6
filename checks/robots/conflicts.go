package robots

import (
	"cmp"
	"slices"
	"strings"

	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// reportConflicts finds rules that contradict or shadow each other, in the
// groups that known crawlers obey.
func (e *exam) reportConflicts() {
	managed, reported := managedLines(e.file), map[int]bool{}
	examined := map[string]bool{"": true}
	sets := []robotstxt.Rules{e.file.FirstOf(robotstxt.AnyAgent)}
	for _, s := range e.standings {
		sets = append(sets, s.rules)
	}
	for _, rules := range sets {
		if examined[rules.Group] {
			continue
		}
		examined[rules.Group] = true
		for _, pair := range slices.Concat(rules.Verdict().Overruled, nestedRules(rules)) {
			if !reported[pair.Rule.Line] {
				reported[pair.Rule.Line] = e.reportPair(rules.Group, pair, managed)
			}
		}
	}
}

func (e *exam) reportPair(group string, pair robotstxt.Overruled, managed span) (reported bool) {
	rule := ruleOverruled
	switch contradict := pair.Rule.Allow != pair.By.Allow; {
	case contradict && managed.holds(pair.Rule.Line) != managed.holds(pair.By.Line):
		rule = ruleManaged
	case contradict:
	case e.groupOf(pair.Rule.Line) == e.groupOf(pair.By.Line):
		rule = ruleRedundant
	default:
		return false // the other crawlers of its group may need it
	}
	finding := rule.On(group+" "+ruleText(pair.Rule), msg.Arg("group", group),
		quote("rule", ruleText(pair.Rule)), lineArg("line", pair.Rule.Line), quote("other", ruleText(pair.By)), lineArg("by", pair.By.Line))
	e.pass.Report(finding.At(e.at(pair.Rule.Line), e.at(pair.By.Line)))
	return true
}

// groupOf returns a number that the lines of one group share.
func (e *exam) groupOf(line int) int {
	next, _ := slices.BinarySearchFunc(e.file.Groups, line, func(group robotstxt.Group, line int) int { return group.Agents[0].Line - line })
	return next
}

// nestedRules finds Disallow rules under a path that a shorter one closes anyway.
// An Allow with a wildcard or an escape could come between any two, so then it finds none.
func nestedRules(rules robotstxt.Rules) []robotstxt.Overruled {
	verdict := rules.Verdict()
	if slices.ContainsFunc(rules.All(), func(rule robotstxt.Rule) bool {
		return rule.Allow && (strings.ContainsAny(rule.Pattern, "*%") || strings.Contains(rule.Pattern, "/index.htm"))
	}) {
		return nil
	}
	sorted := slices.Concat(verdict.Closed, verdict.Open)
	slices.SortStableFunc(sorted, func(a, b robotstxt.Rule) int { return cmp.Compare(a.Pattern, b.Pattern) })
	var nested []robotstxt.Overruled
	var parents []robotstxt.Rule
	for _, rule := range sorted {
		for len(parents) > 0 && !strings.HasPrefix(rule.Pattern, parents[len(parents)-1].Pattern) {
			parents = parents[:len(parents)-1]
		}
		if len(parents) > 0 && !rule.Allow && !parents[len(parents)-1].Allow && (len(verdict.Open) == 0 || !strings.Contains(rule.Pattern, "*")) {
			nested = append(nested, robotstxt.Overruled{Rule: rule, By: parents[len(parents)-1]})
		} else if !strings.HasSuffix(rule.Pattern, "$") {
			parents = append(parents, rule)
		}
	}
	return nested
}

// span is a run of lines.
type span struct{ first, last int }

func (s span) holds(line int) bool { return s.first < line && line < s.last }

// managedLines finds the block that Cloudflare puts before a site's own file.
func managedLines(file *robotstxt.File) span {
	var managed span
	for line := range file.Lines() {
		if line.Kind != robotstxt.KindBlank {
			continue
		}
		switch comment := strings.ToLower(line.Text); {
		case strings.Contains(comment, "begin cloudflare managed"):
			managed.first = line.Number
		case strings.Contains(comment, "end cloudflare managed") && managed.first > 0:
			return span{managed.first, line.Number}
		}
	}
	return span{}
}
