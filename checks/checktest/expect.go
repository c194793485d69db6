package checktest

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/audit/audit/checks"
)

var findingPattern = regexp.MustCompile(`^(\S+)(?: as (\S+))?(?: for (.*?))?(?: at (\S+?)(?:#(\d+))?)?$`)

// expectations is the head of a site's file.
type expectations struct {
	order    checks.Audit
	findings []wantedFinding
	claims   []claim
}

// claim is a status, data or requests line.
type claim struct{ verb, name, value string }

type wantedFinding struct{ text, rule, severity, subject, url, line string }

func parseHead(head string) (*expectations, error) {
	wanted := &expectations{order: checks.Audit{Site: checks.Site{Host: "client.test"}}}
	for line := range strings.Lines(head) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := wanted.add(line); err != nil {
			return nil, fmt.Errorf("%s: %w", line, err)
		}
	}
	return wanted, nil
}

func (e *expectations) add(line string) (err error) {
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "site":
		e.order.Site, err = checks.ParseSite(rest)
	case "timeout":
		e.order.Timeout, err = time.ParseDuration(rest)
	case "options":
		decoder := json.NewDecoder(strings.NewReader(rest))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&e.order.Options)
	case "finding":
		match := findingPattern.FindStringSubmatch(rest)
		if match == nil {
			return errors.New("not RULE [as SEVERITY] [for SUBJECT] [at URL[#LINE]]")
		}
		e.findings = append(e.findings, wantedFinding{match[0], match[1], match[2], match[3], match[4], match[5]})
	case "status", "data", "requests":
		name, value, _ := strings.Cut(rest, " ")
		e.claims = append(e.claims, claim{verb, name, value})
	default:
		err = errors.New("unknown line")
	}
	return err
}

func (e *expectations) compare(t *testing.T, result *checks.Result, requests []string) {
	var left []checks.Finding
	for _, section := range result.Sections {
		left = append(left, section.Findings...)
	}
	for _, wanted := range e.findings {
		if i := slices.IndexFunc(left, wanted.matches); i >= 0 {
			left = slices.Delete(left, i, i+1)
		} else {
			t.Errorf("missing: finding %s", wanted.text)
		}
	}
	for _, finding := range left {
		t.Errorf("unexpected: finding %s", describe(finding))
	}
	for _, claim := range e.claims {
		if got, holds := claim.test(result, requests); !holds {
			t.Errorf("%s %s: want %s, got %s", claim.verb, claim.name, claim.value, got)
		}
	}
}

func (w wantedFinding) matches(finding checks.Finding) bool {
	blankOr := func(wanted, got string) bool { return wanted == "" || wanted == got }
	return w.rule == finding.Rule && blankOr(w.severity, string(finding.Severity)) && blankOr(w.subject, finding.Subject) &&
		(w.url == "" || slices.ContainsFunc(finding.Evidence, func(e checks.Evidence) bool {
			return e.URL == w.url && blankOr(w.line, strconv.Itoa(e.Line))
		}))
}

func describe(finding checks.Finding) string {
	text := fmt.Sprintf("%s as %s for %s", finding.Rule, finding.Severity, finding.Subject)
	if len(finding.Evidence) > 0 {
		text += strings.TrimSuffix(fmt.Sprintf(" at %s#%d", finding.Evidence[0].URL, finding.Evidence[0].Line), "#0")
	}
	return text
}

func (c claim) test(result *checks.Result, requests []string) (got string, holds bool) {
	switch section := result.Section(c.name); {
	case c.verb == "requests":
		got = strconv.Itoa(len(slices.DeleteFunc(slices.Clone(requests), func(url string) bool { return url != c.name })))
	case section == nil:
		return "no such section", false
	case c.verb == "status":
		got = string(section.Status)
	default:
		var wanted, data any
		if err := errors.Join(json.Unmarshal([]byte(c.value), &wanted), json.Unmarshal(section.Data, &data)); err != nil {
			return err.Error(), false
		}
		return string(section.Data), contains(data, wanted)
	}
	return got, got == c.value
}

// contains reports whether got has all of wanted's fields, at any depth.
func contains(got, wanted any) bool {
	switch wanted := wanted.(type) {
	case map[string]any:
		object, isObject := got.(map[string]any)
		for key, value := range wanted {
			if !contains(object[key], value) {
				return false
			}
		}
		return isObject
	case []any:
		list, isList := got.([]any)
		return isList && slices.EqualFunc(list, wanted, contains)
	default:
		return got == wanted
	}
}
